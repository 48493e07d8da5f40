name: Short Spear
type: weapon
icon: stone-spear
system:
  description: <p>A man-high spear to thrust or throw; doubles its dice when set against a charge.</p>
  cost: 150
  weight: 5
  kind: melee
  wc: 4
  damage: 1d6
  damageTwoHanded: 1d8
  bands: [15, 30, 45]
  rates: [1/1, 3/2, 2/1]
  properties: [setSpear, saddle]
