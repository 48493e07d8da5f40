name: Poison Resistance
type: ability
icon: poison-bottle
system:
  description: <p>Long handling of toxins lets you save at +1 against poison.</p>
  modifiers:
    - { stat: save, value: "1", against: [poison] }
