name: Silk Rope Ladder
type: gear
icon: ladder
system:
  description: <p>Fifty feet of wooden rungs slung on silk.</p>
  kind: general
  cost: 2500
  weight: 6
