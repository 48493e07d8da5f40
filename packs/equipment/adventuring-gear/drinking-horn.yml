name: Drinking Horn
type: gear
icon: beer-horn
system:
  description: <p>A hollowed horn with a plug for the road.</p>
  kind: general
  cost: 5
  weight: 0.5
