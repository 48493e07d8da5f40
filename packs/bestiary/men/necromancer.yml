name: Necromancer
type: monster
icon: warlock-hood
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 9 }
  mv: 40
  dx: 12
  ml: 9
  size: medium
  kinds: [human]
  alignment: CE
  ca: 9
  ta: 7
  fa: 4
  encountered: "1"
  treasure: A spell book and grave gold worth 3d6 × 100 gp
  terrains: [dungeon, ruins, desert, swamp]
  xp: 1125
  notes: <p>He finds the living restless and their talk repetitive. In his grey household everyone has been with him
    a long time.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
  - from: spells/chill-touch
    system:
      prepared: { normal: 1 }
  - from: spells/ghoul-touch
    system:
      prepared: { normal: 1 }
  - from: spells/ray-of-enfeeblement
    system:
      prepared: { normal: 1 }
  - from: spells/vampiric-touch
    system:
      prepared: { normal: 1 }
  - from: spells/animate-dead
    system:
      prepared: { normal: 1 }
  - from: spells/fear
    system:
      prepared: { normal: 1 }
