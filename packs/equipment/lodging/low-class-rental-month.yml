name: Low-Class Rental (Month)
type: gear
icon: damaged-house
system:
  description: <p>A month in a city garret or cellar.</p>
  kind: service
  cost: 50
