name: Spear
type: percentileWeapon
icon: spear-hook
system:
  skill: spear
  siz: 2
  melee: { str: 8, dex: 7, damage: "1d6+1" }
  ranged: { str: 9, dex: 10, damage: "1d8+1", feet: 50 }
  ours: true
  description: >-
    <p>For thrusting or for casting.</p>
