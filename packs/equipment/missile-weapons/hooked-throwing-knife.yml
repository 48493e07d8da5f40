name: Hooked Throwing Knife
type: weapon
icon: shuriken
system:
  description: <p>A spinning cluster of blades; the target’s shield counts for nothing.</p>
  cost: 1000
  weight: 2
  kind: hurled
  damage: 1d6
  bands: [30, 60, 90]
  rates: [1/1, 3/2, 2/1]
  properties: [ignoresShield]
