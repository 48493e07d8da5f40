name: Run (Monk)
type: ability
icon: sprint
system:
  description: <p>With no armour and no encumbrance your MV is 50, or 60 from level 7.</p>
  modifiers:
    - { stat: mv, mode: set, value: "pick(ceil(@level/6), 50, 60)", when: [unarmoured, unencumbered] }
