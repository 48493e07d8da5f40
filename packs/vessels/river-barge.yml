name: River Barge
type: vessel
icon: raft
token: { size: 2 }
system:
  hullDice: 1d6
  hp: { value: 4, max: 4 }
  ac: 9
  cost: 25000
  length: 40
  oars: { round: 30, day: 12 }
  crew: { rowers: 4 }
  complement: { rowers: 4 }
  capacity: 20
  notes: >-
    <p>A broad, flat freight hull, poled along inland waters.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
