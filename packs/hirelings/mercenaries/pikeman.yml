name: Pikeman
type: monster
icon: pikeman
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  dr: 1
  mv: 30
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: mercenary, wage: 400 }
  notes: >-
    <p>One point in a hedge that no horse will face. Paid in advance, with food and shelter besides.</p>
items:
  - { from: equipment/pike, system: { location: readied } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/scale, system: { location: readied } }
