name: Raft
type: vessel
icon: raft
token: { size: 1 }
system:
  hullDice: 1d4
  hp: { value: 3, max: 3 }
  ac: 7
  cost: 5000
  length: 15
  oars: { round: 30, day: 12 }
  sails: { round: 30, day: 24 }
  crew: { rowers: 2 }
  complement: { rowers: 2 }
  capacity: 2
  notes: >-
    <p>Lashed logs for river freight, moved by pole, oar or a scrap of sail.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
