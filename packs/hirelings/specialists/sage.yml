name: Sage
type: monster
icon: wisdom
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 50000 }
  notes: >-
    <p>Has mastered one branch of learning and resents being called away from it. Look for one in a great city’s library.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
