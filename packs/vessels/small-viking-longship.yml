name: Small Viking Longship
type: vessel
icon: drakkar
token: { size: 3 }
system:
  hullDice: 6d4
  hp: { value: 15, max: 15 }
  ac: 7
  warship: true
  cost: 600000
  length: 48
  oars: { round: 90, day: 21 }
  sails: { round: 180, day: 90 }
  crew: { rowers: 24, officers: 2 }
  complement: { rowers: 24, officers: 2 }
  capacity: 8
  notes: >-
    <p>The snekke: 24 oars and one sail. Alike at both ends, it turns quickly and runs up on any beach.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
