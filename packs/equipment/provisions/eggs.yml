name: Eggs
type: gear
icon: egg-clutch
system:
  description: <p>Sold by the dozen in a box.</p>
  kind: provision
  cost: 6
  bundle: 12
  quantity: 12
  weight: 0.0833333333
  consumed: true
