name: Trident
type: weapon
icon: trident
system:
  description: <p>A triple-tined spear to thrust or throw; doubles its dice when set against a charge.</p>
  cost: 400
  weight: 6
  kind: melee
  wc: 4
  damage: 1d6
  damageTwoHanded: 1d8
  bands: [10, 20, 30]
  rates: [1/1, 3/2, 2/1]
  properties: [setSpear]
