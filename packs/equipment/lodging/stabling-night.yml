name: Stabling (Night)
type: gear
icon: stable
system:
  description: <p>A stall for one horse or camel until morning.</p>
  kind: service
  cost: 25
