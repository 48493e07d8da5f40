name: Seaman, Rower
type: monster
icon: paddles
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: specialist, wage: 250 }
  notes: >-
    <p>Pulls an oar for pay, which not every rower gets.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/light-club, system: { location: readied } }
