name: Guide
type: monster
icon: direction-signs
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 400, dayWage: 15 }
  notes: >-
    <p>Knows a city or a stretch of wild country, and prefers the safe way through it. On a long road you owe bed and board as well.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/quarterstaff, system: { location: readied } }
  - { from: equipment/waterskin, system: { location: carried } }
