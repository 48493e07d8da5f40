name: Steward
type: monster
icon: abacus
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 25000 }
  notes: >-
    <p>Looks after your land, money and trade while you are away. May also keep a tenth of whatever valuables fetch.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
