name: Philtre
type: gear
icon: heart-bottle
system:
  description: <p>A witch’s brew. Whoever drinks it must save against death (poison) or love and obey the brewer, even at the cost of life. The victim sees nothing wrong, refuses any cure and is wildly jealous of rivals. It lasts until the witch lets go, or a spell dispels it or lifts the curse.</p>
  kind: potion
  consumed: true
  cost: 0
  magic: { ca: 1 }
  actions:
    - range: { unit: touch }
      targets: { count: "1" }
      save: { category: death }
      tags: [poison, magical, spell]
      outcomes:
        - type: effect
          conditions: [charm, curse]
          duration: { unit: permanent }
