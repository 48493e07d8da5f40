name: Paralyze
type: spell
icon: frozen-body
system:
  levels: { illusionist: 3 }
  description: >-
    <p>Victims who fail a sorcery save believe that they cannot move. The spell affects up to 2 HD per CA: either one
    creature, or those in a 20 ft square, lowest HD first. @Link[spells/dispel-magic]{Dispel Magic},
    @Link[spells/dispel-phantasm]{Dispel Phantasm} or @Link[spells/remove-paralysis]{Remove Paralysis} ends it.</p>
  actions:
    - name: An area
      range: { unit: feet, value: "180" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: square, size: "20" }
      targets: { hdBudget: 2*@ca }
      save: {}
      tags: [willpower, illusion, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
    - name: One creature
      range: { unit: feet, value: "180" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1", hdBudget: 2*@ca }
      save: {}
      tags: [willpower, illusion, paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
