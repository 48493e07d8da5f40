name: Slinger
type: monster
icon: sling
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 250 }
  notes: >-
    <p>A hill shepherd who has found that men are easier to hit than wolves. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/sling, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/padded, system: { location: readied } }
  - { from: equipment/sling-bullets, system: { location: carried } }
