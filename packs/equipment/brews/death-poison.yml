name: Death Poison
type: gear
icon: death-juice
system:
  description: <p>A witch’s brew. Whoever drinks it must save against death (poison) or die. Acts at once, or after 1 turn if it was brewed so.</p>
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
        - { type: kill }
