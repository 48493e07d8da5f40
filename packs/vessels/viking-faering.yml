name: Viking Færing
type: vessel
icon: drakkar
token: { size: 1 }
system:
  hullDice: 1d6
  hp: { value: 4, max: 4 }
  ac: 7
  cost: 15000
  length: 20
  oars: { round: 60, day: 18 }
  sails: { round: 90, day: 18 }
  crew: { rowers: 2 }
  complement: { rowers: 2 }
  capacity: 1
  notes: >-
    <p>An open boat, sharp at bow and stern, pulled by four or six oars.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
