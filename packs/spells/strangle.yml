name: Strangle
type: spell
icon: grab
system:
  levels: { necromancer: 3, witch: 4 }
  description: >-
    <p>Invisible hands seize the throat of a human or humanoid who fails a sorcery save. The victim takes 1d4 damage each
    round, has −2 to attack rolls and damage, and spoils any spell on 3 in 6. A test of Strength tears the hands away,
    and @Link[spells/dispel-magic]{Dispel Magic} ends them.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1", only: [human, humanoid] }
      save: { category: sorcery }
      outcomes:
        - type: effect
          tick: 1d4
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: spellFailure, value: "50" }
      note: A test of Strength breaks the grip.
