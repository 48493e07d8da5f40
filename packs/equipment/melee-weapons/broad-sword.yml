name: Broad Sword
type: weapon
icon: broadsword
system:
  description: <p>A wide, straight cutting blade, for one hand or two.</p>
  cost: 1000
  weight: 4
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [longBlade]
