name: Rowboat
type: vessel
icon: paddles
token: { size: 1 }
system:
  hullDice: 1d3
  hp: { value: 2, max: 2 }
  ac: 7
  cost: 5000
  length: 12
  oars: { round: 30, day: 12 }
  crew: { rowers: 1 }
  complement: { rowers: 1 }
  capacity: 0.5
  notes: >-
    <p>A keeled skiff of two or four oars, for fresh water and marsh.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
