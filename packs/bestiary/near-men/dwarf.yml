name: Dwarf
type: monster
icon: dwarf-face
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 5 }
  dr: 1
  mv: 20
  dx: 9
  ml: 9
  size: small
  kinds: [humanoid]
  alignment: LE
  encountered: 2d4
  treasure: Wrought gold worth 2d10 × 5 gp each
  terrains: [dungeon, mountains]
  modifiers:
    - stat: resist
      against: [poison]
  xp: 60
  notes: <p>Sallow and sleepless, it hammers out marvels in the roots of the hills. Every one of them has a curse worked
    into the pattern.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/war-hammer
    system: { location: readied }
  - from: equipment/chain-mail
    system: { location: readied }
