name: Small Galley
type: vessel
icon: trireme
token: { size: 4 }
system:
  hullDice: 5d6
  hp: { value: 18, max: 18 }
  ac: 8
  cost: 500000
  length: 90
  oars: { round: 90, day: 18 }
  sails: { round: 150, day: 90 }
  crew: { rowers: 75, sailors: 40, officers: 5 }
  complement: { rowers: 75, sailors: 40, officers: 5 }
  capacity: 30
  notes: >-
    <p>A coastal ship of 60 oars and a sail. Ballistas cost 150 gp each to add, and a ram 2,500 gp.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
