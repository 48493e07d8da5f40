name: Bull
type: gear
icon: bull
system:
  description: <p>A breeding beast with a short temper.</p>
  kind: animal
  cost: 1000
