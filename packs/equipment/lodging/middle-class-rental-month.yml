name: Middle-Class Rental (Month)
type: gear
icon: house
system:
  description: <p>A month in respectable city rooms.</p>
  kind: service
  cost: 750
