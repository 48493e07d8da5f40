name: Scythe
type: percentileWeapon
icon: scythe
system:
  skill: scythe
  siz: 3
  grip: two
  melee: { str: 11, dex: 11, damage: "2d6" }
  length: "5–6 ft"
  price: 150
  description: >-
    <p>A reaper’s tool turned to war.</p>
