name: Padded Armour
type: armour
icon: armor-vest
system:
  description: <p>A thick quilted jack that turns a glancing cut; 1–3 minutes to put on.</p>
  cost: 500
  weight: 10
  ac: 8
  dr: 0
  mv: 40
  weightClass: light
