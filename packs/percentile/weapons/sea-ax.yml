name: Sea Ax
type: percentileWeapon
icon: sharp-axe
system:
  skill: sea-ax
  siz: 3
  grip: two
  melee: { str: 13, dex: 9, damage: "2d6+1" }
  ours: true
  description: >-
    <p>It clears a deck or cuts away rigging.</p>
