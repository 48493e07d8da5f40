name: Barbaric Armour
type: armour
icon: fur-shirt
system:
  description: <p>Straps, furs and a plate or two. Each attack has an even chance of meeting AC 7, or of finding a gap and AC 8.</p>
  cost: 750
  weight: 15
  ac: 7
  dr: 0
  mv: 40
  weightClass: light
  modifiers:
    - { stat: ac, value: "-1", when: [lightArmour, gap] }
