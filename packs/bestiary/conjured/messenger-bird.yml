name: Messenger Bird
type: monster
icon: hummingbird
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 6 }
  mv: 5
  moves: fly 80
  dx: 17
  ml: 5
  size: small
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 0
  notes: <p>A wren or finch whistled up by @Link[spells/messenger-bird]{Messenger Bird}. It carries one small note,
    with an air of importance.</p> <p><em>These statistics are Boreal’s own.</em></p>
