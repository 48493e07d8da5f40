name: Mass Treemorph
type: spell
icon: birch-trees
system:
  levels: { magician: 4, druid: 4, illusionist: 4 }
  description: >-
    <p>Up to 100 willing humans or humanoids look and feel like a grove of trees, though they bleed if cut. Anyone who
    moves is revealed, and everyone is if the caster moves. @Link[spells/true-seeing]{True Seeing} sees through the
    disguise, and @Link[spells/dispel-magic]{Dispel Magic} ends it.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: allies, count: "100", only: [human, humanoid] }
      tags: [illusion]
