name: Large Galley
type: vessel
icon: trireme
token: { size: 4 }
system:
  hullDice: 6d6
  hp: { value: 21, max: 21 }
  ac: 8
  cost: 1000000
  length: 120
  oars: { round: 90, day: 18 }
  sails: { round: 120, day: 72 }
  crew: { rowers: 130, sailors: 60, officers: 10 }
  complement: { rowers: 130, sailors: 60, officers: 10 }
  capacity: 60
  notes: >-
    <p>A coastal ship of 110 oars and a sail. Ballistas cost 150 gp each to add, and a ram 5,000 gp.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
