name: Waterskin
type: gear
icon: water-flask
system:
  description: <p>Holds half a gallon of water or wine.</p>
  kind: general
  cost: 50
