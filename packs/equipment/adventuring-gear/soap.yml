name: Soap
type: gear
icon: soap
system:
  description: <p>A one-pound cake.</p>
  kind: general
  cost: 25
  weight: 1
