name: Carp
type: monster
icon: tropical-fish
system:
  hd: "1/4"
  hp: { value: 1, max: 1 }
  ac: { melee: 8 }
  mv: 0
  moves: swim 40
  dx: 10
  ml: 4
  size: small
  kinds: [animal, aquatic]
  encountered: "2d6"
  treasure: None
  terrains: [swamp, river]
  wanders: false
  xp: 0
  notes: >-
    <p>Bronze and slow, it noses the mud of drowned temple courts. Some were old when the priests left.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
