name: Esquimaux Kayak
type: vessel
icon: canoe
token: { size: 1 }
system:
  hullDice: 1d2
  hp: { value: 2, max: 2 }
  ac: 6
  cost: 10000
  length: 17
  oars: { round: 90, day: 36 }
  crew: { rowers: 1 }
  complement: { rowers: 1 }
  capacity: 0.1
  notes: >-
    <p>Hide stretched over a light frame and closed on top, for one paddler or sometimes two.</p>
    <p><em>The length and cargo figures are Boreal’s own.</em></p>
