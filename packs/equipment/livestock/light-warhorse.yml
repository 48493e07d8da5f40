name: Light Warhorse
type: gear
icon: cloaked-figure-on-horseback
system:
  description: <p>A nimble mount that stands firm in battle.</p>
  kind: animal
  cost: 12500
