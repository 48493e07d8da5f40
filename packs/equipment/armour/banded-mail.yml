name: Banded Mail
type: armour
icon: abdominal-armor
system:
  description: <p>Fine mail girdled with jointed metal strips; 1–6 minutes to put on.</p>
  cost: 7500
  weight: 35
  ac: 4
  dr: 1
  mv: 30
  weightClass: medium
