name: Great Spear
type: weapon
icon: spear-feather
system:
  description: <p>A two-handed spear twice a man’s height; doubles its dice in a mounted charge or set against one.</p>
  cost: 350
  weight: 9
  kind: melee
  wc: 5
  damage: 1d8
  properties: [twoHanded, setSpear, couched, saddle]
