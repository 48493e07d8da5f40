name: Sling Bullets
type: gear
icon: stone-pile
system:
  description: <p>Cast lead shot, sold in twenties.</p>
  kind: ammunition
  cost: 25
  bundle: 20
  quantity: 20
  weight: 0.1
  fits: [bullet]
