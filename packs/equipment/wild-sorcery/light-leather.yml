name: Light Leather
type: armour
icon: leather-vest
system:
  description: <p>A sorcerer’s few pieces of hide. Each attack has an even chance of meeting AC 8, or of finding a gap and AC 9.</p>
  cost: 500
  weight: 10
  ac: 8
  dr: 0
  mv: 40
  weightClass: light
  modifiers:
    - { stat: ac, value: "-1", when: [lightArmour, gap] }
