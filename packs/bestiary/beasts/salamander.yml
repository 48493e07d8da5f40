name: Salamander
type: monster
icon: salamander
system:
  hd: "1/4"
  hp: { value: 1, max: 1 }
  ac: { melee: 8 }
  mv: 10
  moves: swim 15
  dx: 9
  ml: 4
  size: small
  kinds: [animal, aquatic]
  encountered: "1d3"
  treasure: None
  terrains: [forest, swamp, river]
  wanders: false
  xp: 0
  notes: >-
    <p>Black and yellow, it sleeps in wet logs and crawls out when they are laid on the fire. That is how the stories began.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
