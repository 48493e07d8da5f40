name: Common Wine (Gill)
type: gear
icon: wine-glass
system:
  description: <p>A small cup of the house red.</p>
  kind: service
  cost: 5
