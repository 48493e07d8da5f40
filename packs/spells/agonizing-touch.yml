name: Agonizing Touch
type: spell
icon: evil-hand
system:
  levels: { necromancer: 3 }
  description: >-
    <p>A touch deals 1d4 damage and racks the victim with pain for 1d4+1 rounds, with no save. Meanwhile the victim is
    at −2 on attack rolls, AC and saves, moves at half speed, and fails 3 times in 6 when using a spell or innate
    magic.</p>
  actions:
    - range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 1d4 }
        - type: effect
          duration: { unit: rounds, value: 1d4+1 }
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: ac, value: "-2" }
            - { stat: save, value: "-2" }
            - { stat: mv, mode: multiply, value: "0.5" }
            - { stat: spellFailure, value: "50" }
