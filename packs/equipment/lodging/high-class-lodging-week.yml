name: High-Class Lodging (Week)
type: gear
icon: person-in-bed
system:
  description: <p>Seven nights in comfort, with dinner and a privy of one’s own.</p>
  kind: service
  cost: 1000
