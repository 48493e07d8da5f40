name: Iron Nails
type: gear
icon: nails
system:
  description: <p>Four inches long, sold in twenties.</p>
  kind: general
  cost: 5
  bundle: 20
  quantity: 20
  weight: 0.025
