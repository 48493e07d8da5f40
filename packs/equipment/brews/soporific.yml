name: Soporific
type: gear
icon: potion-ball
system:
  description: <p>A witch’s brew. Whoever drinks it must save against death (poison) or, 1 turn later, fall asleep for 3 turns for each point of its CA. Shaking or a slap wakes the sleeper; ordinary noise does not.</p>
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
          conditions: [sleep]
          delay: "60"
          duration: { unit: turns, value: 3*@ca }
