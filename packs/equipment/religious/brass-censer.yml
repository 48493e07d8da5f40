name: Brass Censer
type: gear
icon: incense
system:
  description: <p>A pierced burner that swings on a chain.</p>
  kind: religious
  cost: 500
  weight: 2
