name: Panpipes
type: gear
icon: pan-flute
system:
  description: <p>A row of reeds bound with wax and thread.</p>
  kind: religious
  cost: 25
  weight: 0.25
