name: Cutpurse
type: monster
icon: hooded-figure
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 40
  dx: 15
  ml: 5
  size: medium
  kinds: [human]
  alignment: N
  encountered: 1d4
  treasure: "Other people’s purses: 2d10 sp"
  terrains: [city]
  xp: 15
  notes:
    <p>She is the one who helped you up when you were jostled. The roofs are her high road.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
  - { from: abilities/backstab }
