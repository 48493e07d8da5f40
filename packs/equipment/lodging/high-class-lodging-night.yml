name: High-Class Lodging (Night)
type: gear
icon: person-in-bed
system:
  description: <p>One night in comfort, with dinner and a privy of one’s own.</p>
  kind: service
  cost: 150
