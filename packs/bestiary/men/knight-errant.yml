name: Knight Errant
type: monster
icon: visored-helm
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 2 }
  dr: 2
  mv: 20
  dx: 11
  ml: 11
  size: medium
  kinds: [human]
  alignment: LG
  encountered: "1"
  treasure: Arms, and 3d10 gp
  terrains: [city, plains, hills]
  xp: 315
  notes: <p>His order is extinct and his lady sixty years dead. He holds the ford against all evil, and will want to
    know your business.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/long-sword
    system: { location: readied }
  - from: equipment/plate-mail
    system: { location: readied }
  - from: equipment/small-shield
    system: { location: readied }
  - from: equipment/lance
    system: { location: carried }
