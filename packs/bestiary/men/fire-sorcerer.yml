name: Fire Sorcerer
type: monster
icon: fire-spell-cast
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 9 }
  mv: 40
  dx: 13
  ml: 9
  size: medium
  kinds: [human]
  alignment: N
  ca: 6
  fa: 3
  encountered: "1"
  treasure: A spell book and rubies worth 2d6 × 50 gp
  terrains: [city, mountains, desert]
  modifiers:
    - stat: resist
      against: [fire]
  xp: 525
  notes: <p>Snow melts a yard before it reaches her. She believes that the sun can be relit, and is practising.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
  - from: spells/burning-hands
    system:
      prepared: { normal: 2 }
  - from: spells/flaming-sphere
    system:
      prepared: { normal: 1 }
  - from: spells/fireball
    system:
      prepared: { normal: 1 }
