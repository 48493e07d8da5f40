name: Feather Fall
type: spell
icon: feather
system:
  levels: { magician: 1 }
  description: >-
    <p>One willing creature, which may be the caster, weighs no more than a feather and takes no damage from falling.
    The unwilling cannot be affected.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
