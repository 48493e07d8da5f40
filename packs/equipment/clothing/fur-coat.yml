name: Fur Coat
type: gear
icon: fur-shirt
system:
  description: <p>Hooded pelts for the worst of the winter.</p>
  kind: clothing
  cost: 1500
  weight: 2
