name: Guard Captain
type: monster
icon: centurion-helmet
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 4 }
  dr: 1
  mv: 30
  dx: 12
  ml: 9
  size: medium
  kinds: [human]
  alignment: N
  encountered: "1"
  treasure: 3d10 gp and a badge of office
  terrains: [city]
  xp: 150
  notes: <p>She has outlived three governors by knowing which cellars not to search. Her men would follow her nearly
    anywhere.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/long-sword
    system: { location: readied }
  - from: equipment/chain-mail
    system: { location: readied }
  - from: equipment/small-shield
    system: { location: readied }
