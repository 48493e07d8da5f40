name: High Priest
type: monster
icon: pope-crown
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 5 }
  dr: 1
  mv: 30
  dx: 10
  ml: 10
  size: medium
  kinds: [human]
  alignment: LE
  ca: 8
  ta: 8
  fa: 5
  encountered: "1"
  treasure: Regalia worth 2d6 × 200 gp
  terrains: [dungeon, ruins, city]
  xp: 1080
  notes: <p>He alone has seen what lies behind the curtain, and has not slept since. He keeps it fed out of something
    like public spirit.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/footmans-mace
    system: { location: readied }
  - from: equipment/chain-mail
    system: { location: readied }
  - from: spells/command
    system:
      prepared: { normal: 2 }
  - from: spells/cure-light-wounds
    system:
      prepared: { normal: 1 }
  - from: spells/hold-person
    system:
      prepared: { normal: 2 }
  - from: spells/silence
    system:
      prepared: { normal: 1 }
  - from: spells/animate-dead
    system:
      prepared: { normal: 1 }
  - from: spells/cure-serious-wounds
    system:
      prepared: { normal: 1 }
