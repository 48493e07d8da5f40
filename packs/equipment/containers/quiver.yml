name: Quiver
type: gear
icon: quiver
system:
  description: <p>Keeps 12 arrows at the hip or shoulder.</p>
  kind: container
  cost: 50
  weight: 1
