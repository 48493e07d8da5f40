name: Longshoreman
type: monster
icon: cargo-crate
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: hireling, wage: 250, dayWage: 10 }
  notes: >-
    <p>Shifts cargo between quay and hold.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/light-club, system: { location: readied } }
  - { from: equipment/hemp-rope, system: { location: carried } }
