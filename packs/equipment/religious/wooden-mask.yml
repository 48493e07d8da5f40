name: Wooden Mask
type: gear
icon: tribal-mask
system:
  description: <p>A spirit’s face in cedar or pine.</p>
  kind: religious
  cost: 500
  weight: 1
