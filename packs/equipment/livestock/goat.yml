name: Goat
type: gear
icon: goat
system:
  description: <p>Gives milk on the poorest grazing.</p>
  kind: animal
  cost: 100
