name: Scare
type: spell
icon: screaming
system:
  levels: { magician: 2, illusionist: 1, necromancer: 1, witch: 1 }
  description: >-
    <p>One creature that fails a sorcery save cowers and shakes. It fights only if attacked or cornered, and then at −1
    to attack rolls. Undead and other emotionless beings are immune.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: 2d6 }
      targets: { count: "1", except: [undead, construct, mindless] }
      save: { category: sorcery }
      tags: [willpower, fear]
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "-1" }
          conditions: [fear]
