name: Archer, Shortbowman
type: monster
icon: archer
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 400 }
  notes: >-
    <p>A skirmisher who looses from cover and keeps an axe for the rush. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/short-bow, system: { location: readied } }
  - { from: equipment/hand-axe, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/arrows, system: { location: carried } }
