name: Lifeboat
type: vessel
icon: paddles
token: { size: 1 }
system:
  hullDice: 1d2
  hp: { value: 2, max: 2 }
  ac: 7
  cost: 5000
  length: 16
  oars: { round: 30, day: 16 }
  crew: { rowers: 2 }
  complement: { rowers: 2 }
  capacity: 1
  notes: >-
    <p>The boat that a cog or galley carries for landings and for the worst day.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
