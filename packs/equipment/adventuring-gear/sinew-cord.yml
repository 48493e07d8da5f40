name: Sinew Cord
type: gear
icon: sewing-string
system:
  description: <p>A hundred feet of tough lashing.</p>
  kind: general
  cost: 2
  weight: 0.5
