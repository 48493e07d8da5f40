name: Great Hammer
type: weapon
icon: thor-hammer
system:
  description: <p>A two-handed maul; on a natural 19–20 it unhorses 4 times in 6.</p>
  cost: 1000
  weight: 10
  kind: melee
  wc: 4
  damage: 2d6
  properties: [twoHanded, unhorses, hafted]
