name: Low-Class Lodging (Week)
type: gear
icon: bunk-beds
system:
  description: <p>Seven nights on straw, fleas included.</p>
  kind: service
  cost: 15
