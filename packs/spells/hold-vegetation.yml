name: Hold Vegetation
type: spell
icon: vines
system:
  levels: { druid: 4 }
  description: >-
    <p>Stills up to 40 × 40 ft of plants, so that they cannot walk, entangle or even stir in wind or rain. It also
    paralyses plant-like monsters, including fungi, moulds, green slime, shambling mounds and tree-men. The caster
    picks one target, or up to four within 20 ft of the first, nearest first. A sorcery save negates, and a lone
    target saves at −2.</p>
  actions:
    - name: Up to four targets
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      area: { shape: radius, size: "20" }
      targets: { side: enemies, count: "4", only: [plant] }
      save: { bonus: -2*(@targets=1) }
      tags: [paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
      note: Fungi, moulds and green slime count as plants.
    - name: One target only
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { count: "1", only: [plant] }
      save: { bonus: "-2" }
      tags: [paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
      note: Fungi, moulds and green slime count as plants.
