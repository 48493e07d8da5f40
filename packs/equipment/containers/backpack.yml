name: Backpack
type: gear
icon: backpack
system:
  description: <p>A leather pack that carries 50 pounds and leaves the hands free.</p>
  kind: container
  cost: 250
  weight: 2
  capacity: 50
