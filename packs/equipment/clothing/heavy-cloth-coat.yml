name: Heavy Cloth Coat
type: gear
icon: pirate-coat
system:
  description: <p>Hooded and thickly woven.</p>
  kind: clothing
  cost: 50
  weight: 2
