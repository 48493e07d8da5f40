name: Cloth Robe
type: gear
icon: robe
system:
  description: <p>A plain garment that falls to the ankle.</p>
  kind: clothing
  cost: 50
  weight: 2
