name: Marbles
type: gear
icon: marbles
system:
  description: <p>Fired clay balls, twenty to a little bag.</p>
  kind: general
  cost: 10
  bundle: 20
  quantity: 20
  weight: 0.025
