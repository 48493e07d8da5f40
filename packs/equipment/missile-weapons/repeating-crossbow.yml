name: Repeating Crossbow
type: weapon
icon: crossbow
system:
  description: <p>A rare engine that spits 3 light bolts a round, and never more, from a box of 9 or 12; a natural 1–3
    jams it for 1d3 rounds.</p>
  cost: 5000
  weight: 6
  kind: launched
  damage: 1d4
  bands: [60, 120, 180]
  rates: [3/1, 3/1, 3/1]
  pointBlank: 50
  ammunition: lightBolt
  properties: [fixedRate, jams]
