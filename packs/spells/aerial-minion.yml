name: Aerial Minion
type: spell
icon: whirlwind
system:
  levels: { cleric: 6 }
  description: >-
    <p>An invisible aerial minion arrives 1 round after the casting. It does not fight for the caster: it fetches one
    object or creature, whose description and whereabouts the caster gives.</p><p>It attacks at once unless the caster
    both stands in a magic circle and carries a holy symbol. If time runs out with the errand undone, it comes back to
    kill the caster.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: days, value: "@ca" }
      outcomes:
        - { type: summon, name: Aerial minion, slug: aerial-minion, amount: "1", delay: "1", to: self }
      note: It attacks a caster who lacks a magic circle or a holy symbol.
