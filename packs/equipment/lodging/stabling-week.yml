name: Stabling (Week)
type: gear
icon: stable
system:
  description: <p>A stall for one horse or camel for seven nights.</p>
  kind: service
  cost: 150
