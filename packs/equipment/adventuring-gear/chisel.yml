name: Chisel
type: gear
icon: chisel
system:
  description: <p>Ground for wood, stone or metal, as the buyer asks.</p>
  kind: general
  cost: 25
  weight: 1
