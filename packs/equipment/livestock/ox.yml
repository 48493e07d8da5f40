name: Ox
type: gear
icon: bison
system:
  description: <p>A patient puller of carts and ploughs.</p>
  kind: animal
  cost: 1500
