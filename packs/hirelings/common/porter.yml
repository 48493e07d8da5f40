name: Porter / Bearer
type: monster
icon: knapsack
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 250, dayWage: 10 }
  notes: >-
    <p>Hauls goods about a city by back or handcart. A heavy load takes several, and one who brings a beast asks extra for its keep.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/light-club, system: { location: readied } }
  - { from: equipment/backpack, system: { location: carried } }
  - { from: equipment/large-sack, system: { location: carried } }
