name: Silver Dagger
type: weapon
icon: sacrificial-dagger
system:
  description: <p>A seldom-sold knife whose bright blade bites things that shrug off steel.</p>
  cost: 1250
  weight: 1
  skill: dagger
  kind: melee
  wc: 1
  damage: 1d4
  bands: [10, 20, 30]
  rates: [3/2, 2/1, 5/2]
  properties: [silver]
