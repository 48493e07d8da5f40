name: Lormyrian Ax
type: percentileWeapon
icon: war-axe
system:
  skill: lormyrian-ax
  siz: 3
  grip: two
  melee: { str: 14, dex: 10, damage: "2d8+1" }
  ours: true
  description: >-
    <p>A long-hafted ax of great weight.</p>
