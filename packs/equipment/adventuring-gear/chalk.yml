name: Chalk
type: gear
icon: pencil
system:
  description: <p>A white stub for marking the way back.</p>
  kind: general
  cost: 1
