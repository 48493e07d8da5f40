name: Flour
type: gear
icon: flour
system:
  description: <p>A twenty-pound sack.</p>
  kind: provision
  cost: 5
  weight: 20
  consumed: true
