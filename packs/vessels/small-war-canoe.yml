name: Small War Canoe
type: vessel
icon: canoe
token: { size: 2 }
system:
  hullDice: 5d4
  hp: { value: 13, max: 13 }
  ac: 8
  cost: 100000
  length: 40
  oars: { round: 60, day: 24 }
  crew: { rowers: 18, officers: 1 }
  complement: { rowers: 18, officers: 1 }
  capacity: 2
  notes: >-
    <p>A raiding dugout for twenty, able to cross open water.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
