name: Fire Resistance
type: spell
icon: thermometer-hot
system:
  levels: { cleric: 2, druid: 1, pyromancer: 1 }
  description: >-
    <p>One creature gains +2 on saves against fire, magical or not, and is untroubled by heat of up to 120°F even in
    full armour.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "2", against: [fire] }
