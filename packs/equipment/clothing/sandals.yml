name: Sandals
type: gear
icon: sandal
system:
  description: <p>Leather soles and thongs.</p>
  kind: clothing
  cost: 5
  weight: 0.5
