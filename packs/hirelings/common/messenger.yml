name: Messenger
type: monster
icon: envelope
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 50, dayWage: 2 }
  notes: >-
    <p>Runs word across town, or as far as the next village.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/leather-scroll-case, system: { location: carried } }
