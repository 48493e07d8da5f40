name: Sling
type: weapon
icon: sling
system:
  description: <p>A herdsman’s strap; gathered pebbles may carry only 40/80/120, and a ceiling below 20 feet allows
    only short range.</p>
  cost: 100
  weight: 1
  kind: launched
  damage: 1d4
  bands: [50, 100, 150]
  rates: [1/1, 3/2, 2/1]
  ammunition: bullet
