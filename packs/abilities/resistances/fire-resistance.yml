name: Fire Resistance
type: ability
icon: fire-shield
system:
  description: <p>You save at +2 against fire, whether natural or magical.</p>
  modifiers:
    - { stat: save, value: "2", against: [fire] }
