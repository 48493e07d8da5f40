name: Tribal Shaman
type: monster
icon: tribal-mask
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 8 }
  mv: 40
  dx: 11
  ml: 9
  size: medium
  kinds: [human]
  alignment: N
  ca: 4
  fa: 2
  encountered: "1"
  treasure: Ivory fetishes worth 3d10 gp
  terrains: [plains, forest, tundra]
  xp: 200
  notes: <p>He died once as a boy, and came back with acquaintances. His drum is heard farther than it should be.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/short-spear
    system: { location: readied }
  - from: equipment/padded
    system: { location: readied }
  - from: spells/entangle
    system:
      prepared: { normal: 1 }
  - from: spells/cure-light-wounds
    system:
      prepared: { normal: 1 }
  - from: spells/barkskin
    system:
      prepared: { normal: 1 }
