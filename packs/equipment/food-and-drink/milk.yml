name: Milk
type: gear
icon: jug
system:
  description: <p>A pint from the cow or the goat.</p>
  kind: service
  cost: 2
