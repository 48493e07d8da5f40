name: Terrify
type: spell
icon: terror
system:
  levels: { illusionist: 1 }
  description: >-
    <p>The caster meets the eyes of a human, humanoid or giant and makes as if to advance menacingly. Unless it makes
    a sorcery save, the victim sees its own worst dread, unknown to the caster, and runs. If cornered it cowers, and an
    attack on it then breaks the spell.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: 2+@ca }
      targets: { count: "1", only: [human, humanoid] }
      save: { category: sorcery }
      tags: [willpower, illusion, fear, gaze]
      outcomes:
        - { type: effect, conditions: [fear] }
      note: An attack on a cowering victim ends the spell.
