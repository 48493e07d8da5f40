name: Commoner
type: monster
icon: farmer
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 5
  size: medium
  kinds: [human]
  alignment: N
  encountered: 3d6
  treasure: 1d6 cp each
  terrains: [city, plains, hills]
  xp: 4
  notes: <p>Herder, fuller or fishwife, each has buried someone this winter. They bar the door at dusk and do not ask
    what is knocking.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/light-club
    system: { location: readied }
