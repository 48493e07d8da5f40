name: Iron Spikes
type: gear
icon: nails
system:
  description: <p>Nine-inch wedges for doors and cliff faces, sold by the dozen.</p>
  kind: general
  cost: 15
  bundle: 12
  quantity: 12
  weight: 0.1666666667
