name: Seaman, Navigator
type: monster
icon: sextant
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 40
  fa: 0
  sv: 17
  kinds: [human]
  xp: 10
  service: { role: specialist, wage: 5000 }
  notes: >-
    <p>Keeps a ship on her course when the coast is out of sight.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
