name: Quarterstaff
type: weapon
icon: bo
system:
  description: <p>An iron-shod pole that takes both hands; its parries give +1 AC in melee.</p>
  cost: 250
  weight: 5
  kind: melee
  wc: 3
  damage: 1d6
  properties: [twoHanded, parry, hafted]
