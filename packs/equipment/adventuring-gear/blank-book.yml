name: Blank Book
type: gear
icon: white-book
system:
  description: <p>Fifty empty parchment pages between leather boards.</p>
  kind: general
  cost: 2500
  weight: 1
