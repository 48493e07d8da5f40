name: Saddle Blanket
type: gear
icon: blanket
system:
  description: <p>Spares a mount’s back from galling.</p>
  kind: tack
  cost: 15
  weight: 2
