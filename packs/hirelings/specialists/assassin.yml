name: Assassin
type: monster
icon: hooded-assassin
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  fa: 1
  kinds: [human]
  xp: 10
  service: { role: specialist, wage: 25000, class: assassin, levelsPerWage: 1 }
  notes: >-
    <p>Works by the contract: 500 gp for each of his levels, and as much again for each level or hit die of the victim. A slow killing can cost five times that.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
