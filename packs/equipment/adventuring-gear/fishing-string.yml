name: Fishing String
type: gear
icon: fishing-pole
system:
  description: <p>A hundred feet of fine line.</p>
  kind: general
  cost: 1
