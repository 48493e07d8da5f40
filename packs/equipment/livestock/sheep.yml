name: Sheep
type: gear
icon: sheep
system:
  description: <p>Wool and mutton on the hoof.</p>
  kind: animal
  cost: 100
