name: Horse Meal
type: gear
icon: oat
system:
  description: <p>A twenty-five-pound sack of feed.</p>
  kind: provision
  cost: 25
  weight: 25
  consumed: true
