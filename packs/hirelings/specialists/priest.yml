name: Priest
type: monster
icon: prayer
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 40
  fa: 0
  ca: 1
  ta: 1
  kinds: [human]
  xp: 10
  service: { role: specialist, wage: 25000, class: priest, levelsPerWage: 1 }
  notes: >-
    <p>The wage is for each level, unless a full share of the spoils is agreed in its place. The referee chooses the faith.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/quarterstaff, system: { location: readied } }
  - { from: equipment/wooden-holy-symbol, system: { location: carried } }
