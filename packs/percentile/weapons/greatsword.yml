name: Greatsword
type: percentileWeapon
icon: two-handed-sword
system:
  skill: greatsword
  siz: 3
  grip: two
  melee: { str: 11, dex: 12, damage: "2d8" }
  ours: true
  description: >-
    <p>A blade nearly as tall as its bearer. The house rules imply the STR that it needs.</p>
