name: Scout
type: monster
icon: spyglass
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 1
  kinds: [human]
  xp: 10
  service: { role: specialist, wage: 5000, class: scout, levelsPerWage: 1 }
  notes: >-
    <p>Finds out what you want known. The wage is for each level, and goes up with the distance.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/short-bow, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/arrows, system: { location: carried } }
