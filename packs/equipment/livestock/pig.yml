name: Pig
type: gear
icon: pig
system:
  description: <p>Turns scraps into bacon.</p>
  kind: animal
  cost: 150
