name: Mead
type: gear
icon: beer-horn
system:
  description: <p>A gill, sweet and heady.</p>
  kind: service
  cost: 25
