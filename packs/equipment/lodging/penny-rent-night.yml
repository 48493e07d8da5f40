name: Penny Rent (Night)
type: gear
icon: sleeping-bag
system:
  description: <p>A patch of floor until morning.</p>
  kind: service
  cost: 1
