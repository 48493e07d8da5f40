name: Cart
type: gear
icon: cartwheel
system:
  description: <p>Two wheels and an open bed, behind one or two horses or oxen, or a pair of donkeys or mules.</p>
  kind: vehicle
  cost: 3250
