name: Hemp Rope Ladder
type: gear
icon: ladder
system:
  description: <p>Fifty feet of wooden rungs slung on hemp.</p>
  kind: general
  cost: 250
  weight: 12
