name: Prayer Book
type: gear
icon: book-cover
system:
  description: <p>Fifty parchment pages of liturgy, bound in leather.</p>
  kind: religious
  cost: 5000
  weight: 1
