name: High-Class Rental (Month)
type: gear
icon: family-house
system:
  description: <p>A month in a handsome town house.</p>
  kind: service
  cost: 3750
