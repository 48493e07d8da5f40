name: Amazon Carrack
type: vessel
icon: galleon
token: { size: 4 }
system:
  hullDice: 5d6
  hp: { value: 18, max: 18 }
  ac: 7
  warship: true
  cost: 1000000
  length: 100
  oars: { round: 90, day: 21 }
  sails: { round: 150, day: 90 }
  crew: { sailors: 50, officers: 10 }
  complement: { sailors: 50, officers: 10 }
  capacity: 80
  notes: >-
    <p>A two-masted ocean ship under lateen sails, with outriggers, that points closer to the wind than any other.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
