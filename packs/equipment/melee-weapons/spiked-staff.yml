name: Spiked Staff
type: weapon
icon: barbed-spear
system:
  description: <p>A two-handed club ending in a spike; doubles its dice when set against a charge, and on a natural
    19–20 unhorses 4 times in 6.</p>
  cost: 350
  weight: 7
  kind: melee
  wc: 4
  damage: 2d6
  properties: [twoHanded, setSpear, unhorses]
