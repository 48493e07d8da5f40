name: Scale Armour
type: armour
icon: scale-mail
system:
  description: <p>Rows of metal leaves lapped like roof tiles; 1–6 minutes to put on.</p>
  cost: 2500
  weight: 25
  ac: 6
  dr: 1
  mv: 30
  weightClass: medium
