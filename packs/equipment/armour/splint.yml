name: Splint Armour
type: armour
icon: lamellar
system:
  description: <p>Narrow iron slats corded into a stiff coat; 1–6 minutes to put on.</p>
  cost: 7500
  weight: 35
  ac: 4
  dr: 1
  mv: 30
  weightClass: medium
