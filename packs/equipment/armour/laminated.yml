name: Laminated Armour
type: armour
icon: layered-armor
system:
  description: <p>Steel hoops that slide over one another as the body bends; 1–6 minutes to put on.</p>
  cost: 3750
  weight: 30
  ac: 5
  dr: 1
  mv: 30
  weightClass: medium
