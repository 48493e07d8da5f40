name: Middle-Class Lodging (Night)
type: gear
icon: bed
system:
  description: <p>One night in a decent bed.</p>
  kind: service
  cost: 40
