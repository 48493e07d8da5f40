name: Pony
type: gear
icon: horse-head
system:
  description: <p>Small and calm enough to follow its owner underground.</p>
  kind: animal
  cost: 1500
