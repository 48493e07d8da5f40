name: Winter Blanket
type: gear
icon: blanket
system:
  description: <p>Thick wool for nights on the ice.</p>
  kind: general
  cost: 25
  weight: 3
