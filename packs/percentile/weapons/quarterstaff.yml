name: Quarterstaff
type: percentileWeapon
icon: bo
system:
  skill: quarterstaff
  siz: 3
  grip: two
  melee: { str: 7, dex: 9, damage: "1d8" }
  ours: true
  description: >-
    <p>A plain pole, struck with either end.</p>
