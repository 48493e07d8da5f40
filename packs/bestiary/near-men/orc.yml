name: Orc
type: monster
icon: orc-head
system:
  hd: 1+1
  hp: { value: 5, max: 5 }
  ac: { melee: 7 }
  mv: 40
  dx: 9
  ml: 8
  size: medium
  kinds: [humanoid]
  alignment: LE
  encountered: 3d8
  treasure: 2d6 sp each
  terrains: [dungeon, ruins, forest, hills]
  xp: 10
  notes: <p>A starving tribe once made a bargain with a swine-headed dæmon, and these are the grandchildren. They dig
    in under old forts and keep their grudges bright.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/falcata
    system: { location: readied }
  - from: equipment/leather
    system: { location: readied }
