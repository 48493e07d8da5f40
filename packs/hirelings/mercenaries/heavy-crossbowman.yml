name: Crossbowman, Heavy
type: monster
icon: crossbow
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 500 }
  notes: >-
    <p>Slow to load and worth the wait. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/heavy-crossbow, system: { location: readied } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/studded, system: { location: readied } }
  - { from: equipment/heavy-bolts, system: { location: carried } }
