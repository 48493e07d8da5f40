name: Writing Stick
type: gear
icon: pencil
system:
  description: <p>Charcoal for sketching maps on the move.</p>
  kind: general
  cost: 5
