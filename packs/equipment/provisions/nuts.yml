name: Nuts
type: gear
icon: acorn
system:
  description: <p>A one-pound bag.</p>
  kind: provision
  cost: 25
  weight: 1
  consumed: true
