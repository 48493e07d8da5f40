name: Dancing Light
type: monster
icon: candle-flame
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 0
  moves: fly 40
  dx: 10
  ml: 12
  size: small
  kinds: [construct, incorporeal, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [innate, spell]
  encountered: "1"
  treasure: None
  xp: 0
  notes: <p>One flame of @Link[spells/dancing-lights]{Dancing Lights}, bobbing like a torch in a marcher’s hand. Its
    token marks where it is; nothing can hurt it.</p> <p><em>These statistics are Boreal’s own.</em></p>
