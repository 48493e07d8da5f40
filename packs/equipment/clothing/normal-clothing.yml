name: Normal Clothing
type: gear
icon: shirt
system:
  description: <p>An everyday outfit from the skin out.</p>
  kind: clothing
  cost: 50
  weight: 3
