name: Double Tent
type: gear
icon: camping-tent
system:
  description: <p>Canvas shelter for two.</p>
  kind: general
  cost: 350
  weight: 7
