name: Light Chain
type: gear
icon: wavy-chains
system:
  description: <p>Quarter-inch iron links, sold by the foot.</p>
  kind: general
  cost: 150
  weight: 1
