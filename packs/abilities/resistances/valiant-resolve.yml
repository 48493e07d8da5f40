name: Valiant Resolve
type: ability
icon: lion
system:
  description: <p>No magic can make you afraid.</p>
  modifiers:
    - { stat: immune, against: [fear] }
