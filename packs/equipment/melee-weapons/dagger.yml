name: Dagger
type: weapon
icon: plain-dagger
system:
  description: <p>A fighting knife, quick to draw and quick to throw.</p>
  cost: 250
  weight: 1
  kind: melee
  wc: 1
  damage: 1d4
  bands: [10, 20, 30]
  rates: [3/2, 2/1, 5/2]
