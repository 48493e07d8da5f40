name: Battle Ax
type: percentileWeapon
icon: battle-axe
system:
  skill: battle-ax
  siz: 2
  melee: { str: 12, dex: 8, damage: "1d8+2" }
  ours: true
  description: >-
    <p>A war ax for one hand.</p>
