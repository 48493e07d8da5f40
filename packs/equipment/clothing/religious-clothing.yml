name: Religious Clothing
type: gear
icon: robe
system:
  description: <p>The vestments of a temple or cult.</p>
  kind: clothing
  cost: 250
  weight: 2
