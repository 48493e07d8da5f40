name: Short Bow
type: weapon
icon: pocket-bow
system:
  description: <p>A hunter’s plain wooden bow.</p>
  cost: 1000
  weight: 2
  kind: launched
  damage: 1d6
  bands: [50, 100, 150]
  rates: [3/2, 2/1, 5/2]
  pointBlank: 30
  ammunition: arrow
