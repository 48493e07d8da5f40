name: Pirate
type: monster
icon: pirate-captain
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 40
  dx: 12
  ml: 7
  size: medium
  kinds: [human]
  alignment: CE
  encountered: 4d8
  treasure: An earring worth 1d6 gp
  terrains: [city, sea]
  xp: 10
  notes:
    <p>Escaped oar slaves crew the galley that they once rowed. They have kept the chains for passengers.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - from: equipment/short-scimitar
    system: { location: readied }
  - from: equipment/padded
    system: { location: readied }
  - from: equipment/dagger
    system: { location: carried }
