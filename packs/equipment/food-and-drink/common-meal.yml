name: Common Meal
type: gear
icon: meal
system:
  description: <p>Breakfast or dinner, washed down with beer or wine.</p>
  kind: service
  cost: 10
