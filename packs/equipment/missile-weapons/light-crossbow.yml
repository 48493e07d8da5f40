name: Light Crossbow
type: weapon
icon: crossbow
system:
  description: <p>Spanned with a hook or lever, it looses a light bolt each round.</p>
  cost: 750
  weight: 5
  kind: launched
  damage: 1d6+1
  bands: [60, 120, 180]
  rates: [1/1, 1/1, 3/2]
  pointBlank: 50
  ammunition: lightBolt
