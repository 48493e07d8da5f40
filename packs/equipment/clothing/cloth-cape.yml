name: Cloth Cape
type: gear
icon: cape
system:
  description: <p>A short woollen wrap.</p>
  kind: clothing
  cost: 25
  weight: 1
