name: Trident
type: percentileWeapon
icon: trident
system:
  skill: trident
  siz: 2
  melee: { str: 9, dex: 9, damage: "1d6+1" }
  ranged: { str: 9, dex: 10, damage: "2d6", feet: 50 }
  length: "5 ft"
  price: 125
  description: >-
    <p>Three tines on a pole. A pitchfork has the same figures.</p>
