name: Salt
type: gear
icon: salt-shaker
system:
  description: <p>A one-pound bag, for the pot or for curing meat.</p>
  kind: provision
  cost: 5
  weight: 1
  consumed: true
