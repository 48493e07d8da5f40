name: Leather Gloves
type: gear
icon: gloves
system:
  description: <p>They save the palms from rope and rein.</p>
  kind: clothing
  cost: 50
  weight: 0.25
