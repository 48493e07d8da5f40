name: Steppe Nomad
type: monster
icon: archer
system:
  hd: 1+1
  hp: { value: 5, max: 5 }
  ac: { melee: 7 }
  mv: 40
  dx: 13
  ml: 8
  size: medium
  kinds: [human]
  alignment: N
  encountered: 3d8
  treasure: Gold harness plaques worth 2d6 gp
  terrains: [plains, desert, tundra]
  xp: 10
  notes:
    <p>She was tied to a saddle before she could walk. When her people flee, it is because the range suits them.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/composite-short-bow
    system: { location: readied }
  - from: equipment/arrows
    system: { location: carried }
  - from: equipment/scimitar
    system: { location: carried }
  - from: equipment/leather
    system: { location: readied }
