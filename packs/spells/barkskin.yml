name: Barkskin
type: spell
icon: oak
system:
  levels: { druid: 2, witch: 3 }
  description: >-
    <p>Skin as hard as oak gives the recipient AC 5 and DR 1 with no encumbrance. Someone who wears armour gains +1 AC
    instead.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: 1+@ca }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, mode: set, value: "5", when: [unarmoured] }
            - { stat: dr, mode: set, value: "1", when: [unarmoured] }
            - { stat: ac, value: "1", when: [lightArmour] }
            - { stat: ac, value: "1", when: [heavierArmour] }
