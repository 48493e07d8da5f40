name: Padlock
type: gear
icon: padlock
system:
  description: <p>An iron lock with one key.</p>
  kind: general
  cost: 500
  weight: 1
