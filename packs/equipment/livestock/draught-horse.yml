name: Draught Horse
type: gear
icon: horse-head
system:
  description: <p>Slow and mighty, bred for the wagon.</p>
  kind: animal
  cost: 2500
