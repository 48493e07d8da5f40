name: Fine Wine
type: gear
icon: wine-bottle
system:
  description: <p>A bottle from a good year.</p>
  kind: service
  cost: 250
