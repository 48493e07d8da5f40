name: Single Tent
type: gear
icon: camping-tent
system:
  description: <p>Canvas shelter for one.</p>
  kind: general
  cost: 250
  weight: 5
