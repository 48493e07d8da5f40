name: Studded Armour
type: armour
icon: spiked-armor
system:
  description: <p>A jerkin stiffened with rivets, rings or horn; 1–3 minutes to put on.</p>
  cost: 1250
  weight: 20
  ac: 6
  dr: 0
  mv: 40
  weightClass: light
