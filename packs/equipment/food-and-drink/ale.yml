name: Ale
type: gear
icon: beer-stein
system:
  description: <p>A pint, dark and strong.</p>
  kind: service
  cost: 5
