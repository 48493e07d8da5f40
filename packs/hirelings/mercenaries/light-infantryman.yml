name: Infantryman, Light
type: monster
icon: spears
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 200 }
  notes: >-
    <p>The cheapest spear that money buys, and a fast marcher. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/short-spear, system: { location: readied } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/small-shield, system: { location: readied } }
