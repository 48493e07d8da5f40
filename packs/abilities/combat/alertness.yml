name: Alertness
type: ability
icon: awareness
system:
  description: <p>Your party is surprised 1 time in 6 less often.</p>
  modifiers:
    - { stat: surprise, value: "1" }
