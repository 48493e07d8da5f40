name: Ivory Mask
type: gear
icon: duality-mask
system:
  description: <p>A still face carved from yellowed tusk.</p>
  kind: religious
  cost: 10000
  weight: 1
