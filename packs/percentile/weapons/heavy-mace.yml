name: Heavy Mace
type: percentileWeapon
icon: spiked-mace
system:
  skill: heavy-mace
  siz: 3
  grip: two
  melee: { str: 13, dex: 7, damage: "2d6" }
  ours: true
  description: >-
    <p>A crushing weight for both hands.</p>
