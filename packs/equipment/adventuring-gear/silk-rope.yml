name: Silk Rope
type: gear
icon: rope-coil
system:
  description: <p>Fifty feet, a quarter of an inch thick and easy to carry.</p>
  kind: general
  cost: 750
  weight: 2
