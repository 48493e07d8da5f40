name: Animal Trainer
type: monster
icon: sitting-dog
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 25000 }
  notes: >-
    <p>Schools horses for battle, and dogs for battle or the chase. One who can handle a hawk or a mammoth is scarcer and may ask more.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/whip, system: { location: readied } }
