name: Saddle Bags
type: gear
icon: knapsack
system:
  description: <p>A joined pair that holds 25 pounds a side.</p>
  kind: container
  cost: 150
  weight: 10
  capacity: 50
