name: Cereal
type: gear
icon: grain
system:
  description: <p>A bag of any common grain, for porridge.</p>
  kind: provision
  cost: 5
  weight: 3
  consumed: true
