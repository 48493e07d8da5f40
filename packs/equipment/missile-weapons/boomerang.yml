name: Boomerang
type: weapon
icon: boomerang
system:
  description: <p>A bent throwing stick that, out of doors, comes back to a skilled hand.</p>
  cost: 50
  weight: 1
  kind: hurled
  damage: 1d4
  bands: [50, 100, 150]
  rates: [1/1, 3/2, 2/1]
