name: Horseshoes
type: gear
icon: horseshoe
system:
  description: <p>A set of four, with the farrier’s work in the price.</p>
  kind: tack
  cost: 50
  bundle: 4
  quantity: 4
