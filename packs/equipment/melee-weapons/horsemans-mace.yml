name: Horseman’s Mace
type: weapon
icon: flanged-mace
system:
  description: <p>A rider’s short bludgeon with an iron head.</p>
  cost: 250
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
  properties: [saddle, hafted]
