name: Great Axe
type: weapon
icon: war-axe
system:
  description: <p>A headsman’s weight of steel that takes both hands.</p>
  cost: 1000
  weight: 10
  kind: melee
  wc: 4
  damage: 2d6
  properties: [twoHanded, hafted, axe]
