name: Skilful Defender
type: ability
icon: breastplate
system:
  description: <p>In medium or heavy armour your AC is 1 better, or 2 better from level 7.</p>
  modifiers:
    - { stat: ac, value: "pick(ceil(@level/6), 1, 2)", when: [heavierArmour] }
