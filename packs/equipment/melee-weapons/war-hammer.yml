name: War Hammer
type: weapon
icon: warhammer
system:
  description: <p>A helm-denting hammer, for one hand or two.</p>
  cost: 500
  weight: 5
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [hafted]
