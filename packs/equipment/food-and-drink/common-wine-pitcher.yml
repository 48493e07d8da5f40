name: Common Wine (Pitcher)
type: gear
icon: jug
system:
  description: <p>Enough of the house red for a table.</p>
  kind: service
  cost: 25
