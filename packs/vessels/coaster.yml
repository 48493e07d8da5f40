name: Coaster
type: vessel
icon: sailboat
token: { size: 3 }
system:
  hullDice: 4d6
  hp: { value: 14, max: 14 }
  ac: 7
  cost: 250000
  length: 50
  sails: { round: 150, day: 90 }
  crew: { sailors: 9, officers: 1 }
  complement: { sailors: 9, officers: 1 }
  capacity: 30
  notes: >-
    <p>A quick little trader with one square sail, which keeps the shore in sight.</p>
    <p><em>The length and cargo figures are Boreal’s own.</em></p>
