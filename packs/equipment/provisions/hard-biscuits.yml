name: Hard Biscuits
type: gear
icon: cookie
system:
  description: <p>A bag of twice-baked bread that outlasts teeth.</p>
  kind: provision
  cost: 5
  weight: 1
  consumed: true
