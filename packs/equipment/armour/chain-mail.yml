name: Chain Mail
type: armour
icon: chain-mail
system:
  description: <p>A hauberk and coif knitted from iron rings; 1–6 minutes to put on.</p>
  cost: 3750
  weight: 30
  ac: 5
  dr: 1
  mv: 30
  weightClass: medium
