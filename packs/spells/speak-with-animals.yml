name: Speak with Animals
type: spell
icon: parrot-head
system:
  levels: { cleric: 2, druid: 1, witch: 2 }
  description: >-
    <p>The caster can talk with ordinary animals, though not with monsters or magical beasts. Answers tend to be a word
    or two, as the referee judges the animal able. A friendly one may agree to a small favour.</p>
  actions:
    - range: { unit: feet, value: "20" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
