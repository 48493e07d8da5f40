name: Shoes
type: gear
icon: chelsea-boot
system:
  description: <p>Light footwear for town streets.</p>
  kind: clothing
  cost: 5
  weight: 0.5
