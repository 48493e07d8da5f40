name: Heavy Crossbow
type: weapon
icon: crossbow
system:
  description: <p>A cranked arbalest that looses a heavy bolt every other round.</p>
  cost: 1250
  weight: 10
  kind: launched
  damage: 1d6+2
  bands: [80, 160, 240]
  rates: [1/2, 1/2, 1/1]
  pointBlank: 50
  ammunition: heavyBolt
