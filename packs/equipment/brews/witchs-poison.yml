name: Witch’s Poison
type: gear
icon: poison-bottle
system:
  description: <p>A witch’s brew. Whoever drinks it must save against death (poison) or take 1d6 damage for each point of its CA. Acts at once, or after 1 turn if it was brewed so.</p>
  kind: potion
  consumed: true
  cost: 0
  magic: { ca: 1 }
  actions:
    - range: { unit: touch }
      targets: { count: "1" }
      save: { category: death }
      tags: [poison]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: poison }
