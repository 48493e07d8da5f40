name: Small Hammer
type: gear
icon: claw-hammer
system:
  description: <p>Drives nails and spikes.</p>
  kind: general
  cost: 25
  weight: 2
