name: Hold Person
type: spell
icon: manacles
system:
  levels: { magician: 3, cleric: 2, necromancer: 3, witch: 2 }
  description: >-
    <p>Paralyses humans, humanoids or giants. The caster picks one target, or up to four within 10 ft of the first,
    nearest first. A sorcery save negates, and a lone target saves at −2.</p>
  actions:
    - name: Up to four targets
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      area: { shape: radius, size: "10" }
      targets: { side: enemies, count: "4", only: [human, humanoid] }
      save: { bonus: -2*(@targets=1) }
      tags: [willpower, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
    - name: One target only
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { count: "1", only: [human, humanoid] }
      save: { bonus: "-2" }
      tags: [willpower, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
