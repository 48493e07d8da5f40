name: Infantryman, Medium
type: monster
icon: swordman
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 4, missile: 3 }
  dr: 1
  mv: 30
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 300 }
  notes: >-
    <p>A mailed footman for the shield wall. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/short-spear, system: { location: readied } }
  - { from: equipment/long-sword, system: { location: readied } }
  - { from: equipment/chain-mail, system: { location: readied } }
  - { from: equipment/large-shield, system: { location: readied } }
