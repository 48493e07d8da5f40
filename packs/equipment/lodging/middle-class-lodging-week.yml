name: Middle-Class Lodging (Week)
type: gear
icon: bed
system:
  description: <p>Seven nights in a decent bed.</p>
  kind: service
  cost: 250
