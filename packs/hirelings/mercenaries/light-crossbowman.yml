name: Crossbowman, Light
type: monster
icon: crossbow
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 300 }
  notes: >-
    <p>Quickly trained and cheaply kept, he is at his best on a wall. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/light-crossbow, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/light-bolts, system: { location: carried } }
