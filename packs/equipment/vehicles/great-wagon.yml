name: Great Wagon
type: gear
icon: mammoth
system:
  description: <p>A timber house on 10-foot wheels that only mammoths can shift.</p>
  kind: vehicle
  cost: 37500
