name: Leather Armour
type: armour
icon: leather-armor
system:
  description: <p>Hardened hide with a cap to match; 1–3 minutes to put on.</p>
  cost: 750
  weight: 15
  ac: 7
  dr: 0
  mv: 40
  weightClass: light
