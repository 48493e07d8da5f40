name: Mouse
type: monster
icon: seated-mouse
system:
  hd: "1/4"
  hp: { value: 1, max: 1 }
  ac: { melee: 7 }
  mv: 10
  moves: climb 10
  dx: 15
  ml: 3
  size: small
  kinds: [animal]
  encountered: "2d6"
  treasure: None
  terrains: [ruins, city, plains]
  wanders: false
  xp: 0
  notes: >-
    <p>It has nested in the grimoires of three dead sorcerers. None of them did it any harm.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
