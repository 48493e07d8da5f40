name: Glass Bottle
type: gear
icon: square-bottle
system:
  description: <p>Holds 12 ounces, until it is dropped.</p>
  kind: general
  cost: 50
  weight: 0.25
