name: Linkboy
type: monster
icon: torch
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 50, dayWage: 2 }
  notes: >-
    <p>Walks ahead through dark streets with a light. Below ground the price rises to 1–3 gp a day.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/light-club, system: { location: readied } }
  - { from: equipment/torch, system: { location: carried } }
  - { from: equipment/tinderbox, system: { location: carried } }
