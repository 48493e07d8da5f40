name: Incense Sticks
type: gear
icon: incense
system:
  description: <p>Sweet smoke for the altar, sold by the dozen.</p>
  kind: religious
  cost: 250
  bundle: 12
  quantity: 12
  weight: 0.0208333333
  consumed: true
