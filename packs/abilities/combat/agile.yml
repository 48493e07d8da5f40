name: Agile
type: ability
icon: dodging
system:
  description: <p>Your AC is 1 better while you wear no armour and are not encumbered.</p>
  modifiers:
    - { stat: ac, value: "1", when: [unarmoured, unencumbered] }
