name: Shillelagh
type: spell
icon: wood-club
system:
  levels: { druid: 1 }
  description: >-
    <p>The caster's oak club or unshod staff counts as a magical weapon, with +1 to attack rolls and damage of 2d4+1.
    Nobody else can wield it.</p>
  actions:
    - name: Enchant
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: effect }
    - name: Strike
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: melee, bonus: "1" }
      outcomes:
        - { type: damage, amount: 2d4+1 }
      spends: "0"
