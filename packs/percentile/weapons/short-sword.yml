name: Short Sword
type: percentileWeapon
icon: gladius
system:
  skill: short-sword
  siz: 1
  melee: { str: 6, dex: 6, damage: "1d6" }
  ours: true
  description: >-
    <p>For work in a press.</p>
