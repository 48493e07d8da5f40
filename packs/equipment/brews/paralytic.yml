name: Paralytic
type: gear
icon: standing-potion
system:
  description: <p>A witch’s brew. Whoever drinks it must save against death (poison) or, 1 turn later, be paralysed for 3 turns for each point of its CA.</p>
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
        - type: effect
          conditions: [paralysis]
          delay: "60"
          duration: { unit: turns, value: 3*@ca }
