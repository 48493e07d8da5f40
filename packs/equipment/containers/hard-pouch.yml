name: Hard Pouch
type: gear
icon: shoulder-bag
system:
  description: <p>A rigid belt case with room for 6 potions or 3 scrolls.</p>
  kind: container
  cost: 250
  weight: 0.5
