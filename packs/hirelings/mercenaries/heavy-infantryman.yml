name: Infantryman, Heavy
type: monster
icon: black-knight-helm
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 2, missile: 1 }
  dr: 2
  mv: 20
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 600 }
  notes: >-
    <p>The slow iron centre of a battle line. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/long-spear, system: { location: readied } }
  - { from: equipment/long-sword, system: { location: readied } }
  - { from: equipment/plate-mail, system: { location: readied } }
  - { from: equipment/large-shield, system: { location: readied } }
