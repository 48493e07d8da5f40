name: Four-Man Tent
type: gear
icon: barracks-tent
system:
  description: <p>Canvas shelter for four.</p>
  kind: general
  cost: 600
  weight: 10
