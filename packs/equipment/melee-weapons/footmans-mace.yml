name: Footman’s Mace
type: weapon
icon: flanged-mace
system:
  description: <p>An infantry bludgeon, for one hand or two.</p>
  cost: 500
  weight: 5
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [hafted]
