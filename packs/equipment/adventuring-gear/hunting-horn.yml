name: Hunting Horn
type: gear
icon: hunting-horn
system:
  description: <p>Its call carries across a valley.</p>
  kind: general
  cost: 100
  weight: 1
