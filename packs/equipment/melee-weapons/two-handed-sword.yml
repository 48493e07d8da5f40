name: Two-Handed Sword
type: weapon
icon: two-handed-sword
system:
  description: <p>A straight blade nearly as tall as its wielder.</p>
  cost: 2000
  weight: 6
  kind: melee
  wc: 4
  damage: 3d4
  properties: [twoHanded, longBlade]
