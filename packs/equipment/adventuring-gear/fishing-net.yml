name: Fishing Net
type: gear
icon: fishing-net
system:
  description: <p>Knotted mesh, 10 feet square.</p>
  kind: general
  cost: 150
  weight: 3
