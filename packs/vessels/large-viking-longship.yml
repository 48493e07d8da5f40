name: Large Viking Longship
type: vessel
icon: drakkar
token: { size: 4 }
system:
  hullDice: 7d4
  hp: { value: 18, max: 18 }
  ac: 7
  warship: true
  cost: 900000
  length: 98
  oars: { round: 90, day: 21 }
  sails: { round: 150, day: 90 }
  crew: { rowers: 54, officers: 6 }
  complement: { rowers: 54, officers: 6 }
  capacity: 20
  notes: >-
    <p>The drekar: 42 oars, one great sail and so little draught that it can follow a river. No ship is better on the open sea.</p>
    <p><em>The cargo figure is Boreal’s own.</em></p>
