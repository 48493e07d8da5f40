name: Trained Falcon
type: gear
icon: falcon-moon
system:
  description: <p>Takes small game from the wrist, or startles it into the open.</p>
  kind: animal
  cost: 25000
