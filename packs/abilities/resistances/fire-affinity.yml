name: Fire Affinity and Cold Vulnerability
type: ability
icon: fire-shield
system:
  description: <p>You save at +2 against fire, on top of any fire resistance, but at −2 against ice and cold.</p>
  modifiers:
    - { stat: save, value: "2", against: [fire] }
    - { stat: save, value: "-2", against: [cold] }
