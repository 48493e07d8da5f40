name: Signet Ring
type: gear
icon: ring
system:
  description: <p>Presses its owner’s device into wax.</p>
  kind: general
  cost: 250
