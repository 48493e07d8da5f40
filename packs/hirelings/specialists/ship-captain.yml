name: Seaman, Captain / Master
type: monster
icon: captain-hat-profile
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 40
  fa: 3
  kinds: [human]
  xp: 60
  service: { role: specialist, wage: 12500, class: fighter }
  notes: >-
    <p>Commands your ship, and is commonly a fighter of level 3 to 5.</p>
    <p><em>The wage is the book’s; the statistics and gear are Boreal’s own.</em></p>
items:
  - { from: equipment/scimitar, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/leather, system: { location: readied } }
