name: Grease
type: spell
icon: oily-spiral
system:
  levels: { magician: 1 }
  description: >-
    <p>Slick fat covers a square of up to 2 ft a side per CA. Whoever steps on it must make an avoidance save or fall
    prone for a moment. It can coat a rope, chair or other object instead. An enemy gets a sorcery save to negate it
    if it is aimed at them or at what they hold or wear.</p>
  actions:
    - name: Grease the ground
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      area: { shape: square, size: 2*@ca }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: effect, conditions: [prone], name: Slipped, duration: { unit: rounds, value: "1" } }
    - name: Grease a foe or its gear
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: {}
      outcomes:
        - { type: effect, name: Greased }
    - name: Step on the grease
      range: { unit: special }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: effect, conditions: [prone], name: Slipped, duration: { unit: rounds, value: "1" } }
      spends: "0"
