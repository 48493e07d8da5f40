name: Full Plate
type: armour
icon: black-knight-helm
system:
  description: <p>The armourer’s masterpiece, crowned with a great helm, stifling and hard to find for sale; a turn or
    more to put on.</p>
  cost: 100000
  weight: 60
  ac: 1
  dr: 2
  mv: 20
  weightClass: heavy
  plated: true
