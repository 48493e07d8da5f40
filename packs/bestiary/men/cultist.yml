name: Cultist
type: monster
icon: hooded-figure
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 10
  size: medium
  kinds: [human]
  alignment: CE
  encountered: 3d6
  treasure: A small idol worth 1d10 gp
  terrains: [dungeon, ruins, city]
  xp: 10
  notes:
    <p>By day she sells you bread. By night she puts on the yellow hood and is, for once, important.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
