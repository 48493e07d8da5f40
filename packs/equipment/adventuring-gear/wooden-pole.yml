name: Wooden Pole
type: gear
icon: bo
system:
  description: <p>Ten feet of wood for prodding doubtful floors.</p>
  kind: general
  cost: 15
  weight: 5
