name: Large Sack
type: gear
icon: swap-bag
system:
  description: <p>Hauls 40 pounds of plunder.</p>
  kind: container
  cost: 15
  weight: 0.5
  capacity: 40
