name: Cow
type: gear
icon: cow
system:
  description: <p>Gives milk, and in the end beef and leather.</p>
  kind: animal
  cost: 600
