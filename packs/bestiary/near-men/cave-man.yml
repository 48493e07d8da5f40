name: Cave-Man
type: monster
icon: caveman
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 8 }
  mv: 40
  dx: 9
  ml: 8
  size: medium
  kinds: [humanoid]
  alignment: N
  encountered: 2d6
  treasure: Furs and ochre worth 1d6 gp each
  terrains: [dungeon, hills, mountains, tundra]
  xp: 30
  notes: <p>Heavy-browed and soft-voiced, they were here before the ice and expect to see it out. They bury their dead
    with flowers and eat their enemies.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/war-club
    system: { location: readied }
  - from: equipment/short-spear
    system: { location: carried }
