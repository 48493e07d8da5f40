name: Cavalryman, Light
type: monster
icon: cavalry
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 0
  sv: 17
  moves: mounted 60
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 1000 }
  notes: >-
    <p>Scouts, raids and rides down the routed on a @Link[bestiary/light-warhorse]{light warhorse}. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/lance, system: { location: readied } }
  - { from: equipment/horsemans-flail, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/light-warhorse, system: { location: carried } }
