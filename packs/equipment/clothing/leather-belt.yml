name: Leather Belt
type: gear
icon: belt
system:
  description: <p>A plain strap and buckle.</p>
  kind: clothing
  cost: 10
  weight: 0.25
