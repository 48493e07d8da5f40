name: Javelin
type: percentileWeapon
icon: thrown-spear
system:
  skill: javelin
  siz: 2
  melee: { str: 6, dex: 7, damage: "1d6" }
  ranged: { str: 7, dex: 10, damage: "1d8", feet: 90 }
  ours: true
  description: >-
    <p>A light shaft, better thrown than held.</p>
