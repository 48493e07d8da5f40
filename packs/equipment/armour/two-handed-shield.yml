name: Two-Handed Shield
type: shield
icon: roman-shield
system:
  description: <p>A portable wall as tall as its bearer, who has no hand left for a weapon.</p>
  cost: 750
  weight: 20
  size: twoHanded
  melee: 2
  missile: 3
