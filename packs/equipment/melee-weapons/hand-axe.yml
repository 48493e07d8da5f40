name: Hand Axe
type: weapon
icon: hatchet
system:
  description: <p>A hatchet for the belt or the saddle, balanced for throwing.</p>
  cost: 250
  weight: 2
  kind: melee
  wc: 1
  damage: 1d6
  bands: [15, 30, 45]
  rates: [1/1, 3/2, 2/1]
  properties: [saddle, hafted, axe]
