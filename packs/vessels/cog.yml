name: Cog
type: vessel
icon: caravel
token: { size: 3 }
system:
  hullDice: 6d6
  hp: { value: 21, max: 21 }
  ac: 8
  cost: 400000
  length: 75
  sails: { round: 120, day: 72 }
  crew: { sailors: 18, officers: 2 }
  complement: { sailors: 18, officers: 2 }
  capacity: 100
  notes: >-
    <p>A deep-bellied merchantman with one square sail. It can cross the ocean, though a longship is safer.</p>
    <p><em>The length and cargo figures are Boreal’s own.</em></p>
