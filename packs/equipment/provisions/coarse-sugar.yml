name: Coarse Sugar
type: gear
icon: powder-bag
system:
  description: <p>A one-pound bag of brown lumps.</p>
  kind: provision
  cost: 15
  weight: 1
  consumed: true
