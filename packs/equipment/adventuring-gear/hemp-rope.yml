name: Hemp Rope
type: gear
icon: rope-coil
system:
  description: <p>Fifty feet, half an inch thick.</p>
  kind: general
  cost: 50
  weight: 5
