name: War Club
type: weapon
icon: spiked-bat
system:
  description: <p>A heavy, often nail-studded bough, for one hand or two.</p>
  cost: 150
  weight: 4
  kind: melee
  wc: 2
  damage: 1d6
  damageTwoHanded: 1d8
  properties: [hafted]
