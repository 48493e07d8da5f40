name: Bastard Sword
type: weapon
icon: relic-blade
system:
  description: <p>A long-gripped sword, good in one hand and far better in two.</p>
  cost: 1500
  weight: 5
  kind: melee
  wc: 3
  damage: 1d8
  damageTwoHanded: 2d6
  properties: [longBlade]
