name: Javelin
type: weapon
icon: thrown-spear
system:
  description: <p>A slender spear made for the long cast.</p>
  cost: 150
  weight: 3
  kind: melee
  wc: 3
  damage: 1d4
  damageTwoHanded: 1d6
  bands: [20, 40, 80]
  rates: [1/1, 3/2, 2/1]
