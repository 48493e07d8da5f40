name: Wine
type: gear
icon: jug
system:
  description: <p>A quart to take on the road.</p>
  kind: provision
  cost: 50
  weight: 1
  consumed: true
