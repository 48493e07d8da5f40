name: Large War Canoe
type: vessel
icon: canoe
token: { size: 3 }
system:
  hullDice: 7d4
  hp: { value: 18, max: 18 }
  ac: 8
  warship: true
  cost: 400000
  length: 65
  oars: { round: 60, day: 24 }
  crew: { rowers: 36, officers: 2 }
  complement: { rowers: 36, officers: 2 }
  capacity: 5
  notes: >-
    <p>A giant carved dugout that takes forty warriors to sea.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
