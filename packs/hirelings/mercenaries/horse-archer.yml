name: Cavalryman, Archer
type: monster
icon: horse-head
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  dr: 1
  mv: 30
  fa: 0
  sv: 17
  moves: mounted 60
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 1500 }
  notes: >-
    <p>Shoots from the saddle of a @Link[bestiary/light-warhorse]{light warhorse}. Some carry a light crossbow in place of the bow. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/composite-short-bow, system: { location: readied } }
  - { from: equipment/horsemans-mace, system: { location: readied } }
  - { from: equipment/scale, system: { location: readied } }
  - { from: equipment/arrows, system: { location: carried } }
  - { from: equipment/light-warhorse, system: { location: carried } }
