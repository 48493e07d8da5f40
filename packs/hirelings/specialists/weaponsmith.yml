name: Swordsmith / Weaponsmith
type: monster
icon: sword-smithing
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  kinds: [human]
  xp: 4
  service: { role: specialist, wage: 5000 }
  notes: >-
    <p>With two apprentices, keeps the weapons of 50 men in repair each month, bows and crossbows among them. Materials may be charged on top.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/horsemans-hammer, system: { location: readied } }
