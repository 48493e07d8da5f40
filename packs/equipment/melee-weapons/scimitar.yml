name: Scimitar
type: weapon
icon: crescent-blade
system:
  description: <p>A long, sweeping sabre that serves well from the saddle, for one hand or two.</p>
  cost: 1250
  weight: 4
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [saddle, longBlade]
