name: Horseman’s Flail
type: weapon
icon: flail
system:
  description: <p>A chained weight swung from the saddle; the target’s shield counts for nothing.</p>
  cost: 250
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
  properties: [ignoresShield, saddle, hafted, flail]
