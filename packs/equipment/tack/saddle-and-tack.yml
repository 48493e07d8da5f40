name: Saddle and Tack
type: gear
icon: saddle
system:
  description: <p>A riding seat with its girth and stirrups.</p>
  kind: tack
  cost: 500
  weight: 30
