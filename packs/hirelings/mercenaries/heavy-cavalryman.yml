name: Cavalryman, Heavy
type: monster
icon: mounted-knight
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 5 }
  dr: 1
  mv: 30
  fa: 0
  sv: 17
  moves: mounted 40
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 1500 }
  notes: >-
    <p>Breaks lines from the back of a @Link[bestiary/heavy-warhorse]{heavy warhorse}. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/lance, system: { location: readied } }
  - { from: equipment/horsemans-pick, system: { location: readied } }
  - { from: equipment/scimitar, system: { location: readied } }
  - { from: equipment/chain-mail, system: { location: readied } }
  - { from: equipment/heavy-warhorse, system: { location: carried } }
