name: Fine Meal
type: gear
icon: roast-chicken
system:
  description: <p>The kitchen’s best breakfast or dinner, with good wine.</p>
  kind: service
  cost: 100
