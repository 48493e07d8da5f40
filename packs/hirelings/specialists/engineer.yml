name: Engineer
type: monster
icon: pencil-ruler
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 25000 }
  notes: >-
    <p>Plans and oversees the raising of halls and walls. Some know siege engines, and some know digging.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
