name: Field Plate
type: armour
icon: chest-armor
system:
  description: <p>Jointed steel from neck to heel, stifling and hard to find for sale; a turn or more to put on.</p>
  cost: 50000
  weight: 50
  ac: 2
  dr: 2
  mv: 20
  weightClass: heavy
  plated: true
