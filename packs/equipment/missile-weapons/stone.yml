name: Stone
type: weapon
icon: rock
system:
  description: <p>A fist-sized rock, free to anyone who stoops.</p>
  cost: 0
  weight: 1
  kind: hurled
  damage: "1"
  bands: [30, 60, 90]
  rates: [1/1, 3/2, 2/1]
