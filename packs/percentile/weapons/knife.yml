name: Knife
type: percentileWeapon
icon: bowie-knife
system:
  skill: knife
  siz: 1
  melee: { str: 0, dex: 6, damage: "1d3+1" }
  ranged: { str: 0, dex: 6, damage: "1d3+1", feet: 50 }
  length: ½ ft
  price: 25
  description: >-
    <p>The least of blades, for the table or the alley.</p>
