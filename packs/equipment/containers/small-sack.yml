name: Small Sack
type: gear
icon: knapsack
system:
  description: <p>Hauls 20 pounds of plunder.</p>
  kind: container
  cost: 5
  weight: 0.25
  capacity: 20
