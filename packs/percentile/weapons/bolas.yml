name: Bolas
type: percentileWeapon
icon: bolas
system:
  skill: bolas
  siz: 1
  kind: missile
  ranged: { str: 8, dex: 13, damage: "1d3", feet: 50 }
  entangles: knot
  price: 10
  description: >-
    <p>Weighted cords that wrap a runner’s legs. The victim gets loose with Tie/Untie Knot.</p>
