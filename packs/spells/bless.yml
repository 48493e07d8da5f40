name: Bless
type: spell
icon: prayer
system:
  levels: { cleric: 1, witch: 2 }
  description: >-
    <p>Allies within 25 feet gain +1 on attack rolls, morale checks and saves of any category against
    fear.</p><p><strong>Reverse: Blight.</strong> Enemies within 25 feet take −1 on the same rolls.</p><p>In both
    forms, what counts is where a creature stands at the casting; moving afterwards changes nothing.</p>
  actions:
    - name: Bless
      range: { unit: self }
      duration: { unit: turns, value: "3" }
      area: { shape: radius, size: "25" }
      targets: { side: allies }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "1" }
            - { stat: morale, value: "1" }
            - { stat: save, value: "1", against: [fear] }
    - name: Blight
      reverse: true
      range: { unit: self }
      duration: { unit: turns, value: "3" }
      area: { shape: radius, size: "25" }
      targets: { side: enemies }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "-1" }
            - { stat: morale, value: "-1" }
            - { stat: save, value: "-1", against: [fear] }
