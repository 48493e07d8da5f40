name: Soup
type: gear
icon: hot-meal
system:
  description: <p>A bowl of whatever is in the pot.</p>
  kind: service
  cost: 5
