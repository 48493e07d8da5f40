name: Canoe
type: vessel
icon: canoe
token: { size: 1 }
system:
  hullDice: 1d4
  hp: { value: 3, max: 3 }
  ac: 7
  cost: 7500
  length: 18
  oars: { round: 60, day: 24 }
  crew: { rowers: 2 }
  complement: { rowers: 2 }
  capacity: 0.5
  notes: >-
    <p>A slim, keelless paddled boat. Small ones take four to six people, big ones up to ten.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
