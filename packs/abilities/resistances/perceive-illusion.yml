name: Perceive Illusion
type: ability
icon: third-eye
system:
  description: "<p>You save at +2 against illusions and phantasms. If the caster is an illusionist 3 or more levels below you, the bonus is the gap in levels instead.</p>"
  modifiers:
    - { stat: save, value: "2", against: [illusion] }
