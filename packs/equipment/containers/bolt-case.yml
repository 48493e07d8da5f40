name: Bolt Case
type: gear
icon: quiver
system:
  description: <p>A stiff leather box for 20 bolts.</p>
  kind: container
  cost: 50
  weight: 1
