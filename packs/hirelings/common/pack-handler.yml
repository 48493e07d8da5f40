name: Pack Handler
type: monster
icon: donkey
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 250, dayWage: 10 }
  notes: >-
    <p>Feeds, leads and loads your baggage animals.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/light-club, system: { location: readied } }
  - { from: equipment/hemp-rope, system: { location: carried } }
