name: Low-Class Lodging (Night)
type: gear
icon: bunk-beds
system:
  description: <p>One night on straw, fleas included.</p>
  kind: service
  cost: 5
