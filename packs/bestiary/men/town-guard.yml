name: Town Guard
type: monster
icon: guards
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 6 }
  dr: 1
  mv: 30
  dx: 10
  ml: 7
  size: medium
  kinds: [human]
  alignment: N
  encountered: 2d4
  treasure: 1d8 sp each
  terrains: [city]
  xp: 15
  notes:
    <p>He is paid to keep the gate, and paid again to look away from it. His whistle brings a dozen more.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - from: equipment/halberd
    system: { location: readied }
  - from: equipment/scale
    system: { location: readied }
