name: Alchemist
type: monster
icon: round-bottom-flask
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 100000 }
  notes: >-
    <p>Rarely to be had at any price. Six potions take 1d6+6 weeks to brew, and a patron buys them cheap; copying a found one calls for scarce ingredients.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/dagger, system: { location: readied } }
