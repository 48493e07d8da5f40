name: Cudgel of Bone
type: spell
icon: bone-mace
system:
  levels: { necromancer: 2 }
  description: >-
    <p>The thigh bone of a human, humanoid or Medium animal becomes a +1 war club (1d6+1 damage), which is +2 against
    undead (1d6+2). Only the caster can wield it, and not in the round of casting. Afterwards it is plain bone
    again.</p>
  actions:
    - name: Enchant the bone
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: effect }
    - name: Strike
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: melee, bonus: "1" }
      tags: [magical]
      outcomes:
        - { type: damage, amount: 1d6+1 }
      spends: "0"
    - name: Strike undead
      range: { unit: touch }
      targets: { count: "1", only: [undead] }
      attack: { kind: melee, bonus: "2" }
      tags: [magical]
      outcomes:
        - { type: damage, amount: 1d6+2 }
      spends: "0"
