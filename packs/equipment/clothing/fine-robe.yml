name: Fine Robe
type: gear
icon: robe
system:
  description: <p>Velvet, silk or fur, cut to impress.</p>
  kind: clothing
  cost: 2500
  weight: 2
