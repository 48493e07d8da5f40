name: Armourbearer
type: monster
icon: armor-upgrade
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 400, dayWage: 15 }
  notes: >-
    <p>Shoulders your spare arms and harness. Below ground the price rises to 1–3 gp a day.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/large-sack, system: { location: carried } }
