name: Halberd
type: weapon
icon: halberd
system:
  description: <p>A two-handed pole-axe; doubles its dice when set against a charge, and on a natural 19–20 unhorses 4
    times in 6.</p>
  cost: 900
  weight: 8
  kind: melee
  wc: 4
  damage: 1d10
  properties: [twoHanded, setSpear, unhorses, axe]
