name: Short Scimitar
type: weapon
icon: machete
system:
  description: <p>A short, curved slashing blade.</p>
  cost: 750
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
  properties: [saddle]
