name: Arrows
type: gear
icon: arrow-cluster
system:
  description: <p>Fletched shafts for any bow, sold by the dozen.</p>
  kind: ammunition
  cost: 250
  bundle: 12
  quantity: 12
  weight: 0.0833333333
  fits: [arrow]
