name: Beer
type: gear
icon: beer-stein
system:
  description: <p>A pint from the house barrel.</p>
  kind: service
  cost: 5
