name: Teamster
type: monster
icon: old-wagon
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 600, dayWage: 25 }
  notes: >-
    <p>Takes the reins of your wagon, and lends a hand with its freight and riders.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/whip, system: { location: readied } }
