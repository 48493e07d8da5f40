name: Light Club
type: weapon
icon: wood-club
system:
  description: <p>A smooth cudgel, handy enough to fling.</p>
  cost: 50
  weight: 2
  kind: melee
  wc: 1
  damage: 1d4
  bands: [10, 20, 30]
  rates: [1/1, 3/2, 2/1]
  properties: [hafted]
