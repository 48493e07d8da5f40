name: Long Spear
type: percentileWeapon
icon: barbed-spear
system:
  skill: long-spear
  siz: 3
  grip: two
  melee: { str: 10, dex: 8, damage: "1d10" }
  ours: true
  description: >-
    <p>It keeps a foe at a distance.</p>
