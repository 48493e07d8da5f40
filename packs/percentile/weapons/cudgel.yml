name: Cudgel
type: percentileWeapon
icon: wood-club
system:
  skill: cudgel
  siz: 1
  melee: { str: 5, dex: 5, damage: "1d4+1" }
  ours: true
  description: >-
    <p>A stout stick.</p>
