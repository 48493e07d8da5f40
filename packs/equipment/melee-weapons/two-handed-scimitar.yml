name: Two-Handed Scimitar
type: weapon
icon: sparkling-sabre
system:
  description: <p>A huge curved blade, swung with both arms.</p>
  cost: 2500
  weight: 6
  kind: melee
  wc: 4
  damage: 3d4
  properties: [twoHanded, longBlade]
