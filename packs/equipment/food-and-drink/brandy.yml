name: Brandy
type: gear
icon: brandy-bottle
system:
  description: <p>A gill to drive out the cold.</p>
  kind: service
  cost: 25
