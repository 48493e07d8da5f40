name: Telekinesis
type: spell
icon: psychic-waves
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>By thought alone the caster moves one thing of up to 25 pounds per CA, in any direction, at 10 MV. A living creature
    light enough to be lifted resists with a sorcery save.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: "6" }
      targets: { count: "1", willing: true }
      save: { category: sorcery }
