name: Plate Mail
type: armour
icon: breastplate
system:
  description: <p>Solid steel over the vitals and limbs, with mail between; a turn or more to put on.</p>
  cost: 17500
  weight: 40
  ac: 3
  dr: 2
  mv: 20
  weightClass: heavy
  plated: true
