name: Haste
type: spell
icon: sprint
system:
  levels: { magician: 3, pyromancer: 3 }
  description: >-
    <p>Doubles the movement and attack rate of one creature per CA within 15 ft of a point, nearest the centre first.
    Enemies can be caught too, but the caster may shrink the circle. The unwilling get a sorcery save. Each recipient
    ages one year.</p> <p>Spells and magical devices work no faster. Haste cancels @Link[spells/slow]{Slow}, and does
    not add to other magic that increases speed.</p>
  actions:
    - name: Allies only
      range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "18" }
      area: { shape: radius, size: "15" }
      targets: { side: allies, count: "@ca", willing: true }
      save: {}
      outcomes:
        - type: effect
          modifiers:
            - { stat: mv, mode: multiply, value: "2" }
            - { stat: rate, mode: multiply, value: "2" }
        - { type: age, amount: "1" }
      note: Add any enemy that the circle cannot avoid.
    - name: Everyone in the circle
      range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "18" }
      area: { shape: radius, size: "15" }
      targets: { count: "@ca", willing: true }
      save: {}
      outcomes:
        - type: effect
          modifiers:
            - { stat: mv, mode: multiply, value: "2" }
            - { stat: rate, mode: multiply, value: "2" }
        - { type: age, amount: "1" }
