name: Hatchet
type: percentileWeapon
icon: hatchet
system:
  skill: hatchet
  siz: 1
  melee: { str: 6, dex: 7, damage: "1d6" }
  ours: true
  description: >-
    <p>A small ax, as much tool as weapon.</p>
