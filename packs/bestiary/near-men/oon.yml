name: Oon
type: monster
icon: alien-stare
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  dx: 11
  ml: 11
  size: medium
  kinds: [humanoid]
  alignment: LE
  encountered: 3d8
  treasure: Crystal tokens worth 1d6 gp each
  terrains: [dungeon]
  modifiers:
    - stat: immune
      against: [fear]
  xp: 15
  notes: <p>Pallid files of them march through the deep galleries, each with the same face. None has been heard to say
    “I”.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/short-spear
    system: { location: readied }
  - from: equipment/leather
    system: { location: readied }
