name: Blacksmith / Metalsmith
type: monster
icon: blacksmith
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 1500 }
  notes: >-
    <p>Turns out shoes for horses, heads for shafts, nails and tools.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/horsemans-hammer, system: { location: readied } }
