name: Cheese
type: gear
icon: cheese-wedge
system:
  description: <p>A three-pound brick in its rind.</p>
  kind: provision
  cost: 15
  weight: 3
  consumed: true
