name: Merchant
type: monster
icon: coins-pile
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 40
  dx: 10
  ml: 6
  size: medium
  kinds: [human]
  alignment: N
  encountered: 1d4
  treasure: Goods worth 2d6 × 100 gp
  terrains: [city, plains, desert, sea]
  xp: 10
  notes:
    <p>He has amber, lotus and a map that he cannot vouch for. He knows the price of every chieftain on the road.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
  - from: equipment/padded
    system: { location: readied }
