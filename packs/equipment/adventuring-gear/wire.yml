name: Wire
type: gear
icon: wire-coil
system:
  description: <p>A hundred feet on a spool; it bears 50 pounds.</p>
  kind: general
  cost: 150
  weight: 0.5
