name: Run (Barbarian)
type: ability
icon: run
system:
  description: <p>In light armour or none, and not encumbered, your MV is 50.</p>
  modifiers:
    - { stat: mv, mode: set, value: "50", when: [lightOrNoArmour, unencumbered] }
