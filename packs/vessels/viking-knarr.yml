name: Viking Knarr
type: vessel
icon: drakkar
token: { size: 3 }
system:
  hullDice: 5d4
  hp: { value: 13, max: 13 }
  ac: 9
  cost: 500000
  length: 55
  oars: { round: 60, day: 18 }
  sails: { round: 120, day: 90 }
  crew: { rowers: 15, officers: 2 }
  complement: { rowers: 15, officers: 2 }
  capacity: 24
  notes: >-
    <p>A beamy one-masted freighter built for long crossings.</p>
