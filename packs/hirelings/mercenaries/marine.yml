name: Marine
type: monster
icon: pirate-captain
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 500 }
  notes: >-
    <p>Fights from deck to deck, and wears nothing that would drown him. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/short-scimitar, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
