name: Coach
type: gear
icon: old-wagon
system:
  description: <p>A roofed four-wheeler with seats for 8.</p>
  kind: vehicle
  cost: 25000
