name: Long Sword
type: weapon
icon: pointy-sword
system:
  description: <p>The warrior’s straight blade, a yard long, for one hand or two.</p>
  cost: 1000
  weight: 4
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [longBlade]
