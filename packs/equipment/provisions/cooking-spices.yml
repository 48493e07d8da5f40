name: Cooking Spices
type: gear
icon: hot-spices
system:
  description: <p>A small, costly pouch of seasonings.</p>
  kind: provision
  cost: 250
  weight: 0.25
  consumed: true
