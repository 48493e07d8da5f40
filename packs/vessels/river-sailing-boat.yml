name: River Sailing Boat
type: vessel
icon: sailboat
token: { size: 2 }
system:
  hullDice: 3d4
  hp: { value: 8, max: 8 }
  ac: 7
  cost: 40000
  length: 25
  sails: { round: 60, day: 36 }
  crew: { sailors: 2 }
  complement: { sailors: 2 }
  capacity: 2
  notes: >-
    <p>A little sailer for lakes and rivers, with room for four to six.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
