name: Heavy Chain
type: gear
icon: crossed-chains
system:
  description: <p>Half-inch iron links, sold by the foot.</p>
  kind: general
  cost: 250
  weight: 3
