name: Very Fine Wine
type: gear
icon: wine-bottle
system:
  description: <p>A bottle fit for a prince.</p>
  kind: service
  cost: 2500
