name: Hedge Sorcerer
type: monster
icon: wizard-face
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 9 }
  mv: 40
  dx: 12
  ml: 7
  size: medium
  kinds: [human]
  alignment: N
  ca: 3
  fa: 1
  encountered: "1"
  treasure: A spell book and 3d10 gp
  terrains: [ruins, city, hills]
  xp: 120
  notes:
    <p>He owns eleven pages of a great book and has guessed the rest. His eyebrows have not grown back.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - from: equipment/quarterstaff
    system: { location: readied }
  - from: spells/magic-missile
    system:
      prepared: { normal: 1 }
  - from: spells/sleep
    system:
      prepared: { normal: 1 }
  - from: spells/web
    system:
      prepared: { normal: 1 }
