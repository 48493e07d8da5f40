name: Hallucinogen
type: gear
icon: bubbling-flask
system:
  description: "<p>A witch’s brew. Whoever drinks it must save against death (poison) or, 1 turn later, be confused for 1 turn for each point of its CA.</p><p>Each round roll a d10: on 1 the victim wanders off for 1 turn, on 2–6 stands idle, on 7–9 attacks the nearest creature, and on 10 attacks the witch. One who has not wandered off may save again each round.</p>"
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
          conditions: [confusion]
          delay: "60"
          duration: { unit: turns, value: "@ca" }
      note: "Each round, d10: 1 wanders off, 2–6 stands idle, 7–9 attacks the nearest creature, 10 attacks the witch."
