name: Kukri
type: percentileWeapon
icon: machete
system:
  skill: kukri
  siz: 1
  melee: { str: 4, dex: 4, damage: "1d3+3" }
  ranged: { str: 4, dex: 12, damage: "1d3+3", feet: 25 }
  length: "1 ft"
  price: 500
  description: >-
    <p>Also called an akras. A bent eastern blade that cuts with the inside of its curve.</p>
