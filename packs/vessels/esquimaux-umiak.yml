name: Esquimaux Umiak
type: vessel
icon: paddles
token: { size: 2 }
system:
  hullDice: 1d2
  hp: { value: 2, max: 2 }
  ac: 7
  cost: 17500
  length: 30
  oars: { round: 60, day: 24 }
  crew: { rowers: 4 }
  complement: { rowers: 4 }
  capacity: 1.5
  notes: >-
    <p>An undecked hide boat with places for eight to ten.</p>
    <p><em>The length, crew and cargo figures are Boreal’s own.</em></p>
