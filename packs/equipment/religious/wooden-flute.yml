name: Wooden Flute
type: gear
icon: flute
system:
  description: <p>A simple pipe for hymns and dirges.</p>
  kind: religious
  cost: 5
  weight: 0.25
