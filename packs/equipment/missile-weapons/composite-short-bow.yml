name: Composite Short Bow
type: weapon
icon: bow-string
system:
  description: <p>A rider’s recurved bow, which outranges its wooden cousin.</p>
  cost: 3750
  weight: 2
  kind: launched
  damage: 1d6
  bands: [60, 120, 180]
  rates: [3/2, 2/1, 5/2]
  pointBlank: 30
  ammunition: arrow
