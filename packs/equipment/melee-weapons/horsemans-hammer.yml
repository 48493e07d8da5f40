name: Horseman’s Hammer
type: weapon
icon: flat-hammer
system:
  description: <p>A rider’s short hammer, which can also be thrown.</p>
  cost: 250
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
  bands: [10, 20, 30]
  rates: [1/1, 3/2, 2/1]
  properties: [saddle, hafted]
