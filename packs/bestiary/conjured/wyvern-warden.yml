name: Wyvern Warden
type: monster
icon: wyvern
token: { size: 2 }
system:
  hd: "1"
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 0
  dx: 10
  ml: 12
  size: large
  kinds: [construct, incorporeal, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [innate, spell]
  encountered: "1"
  treasure: None
  xp: 0
  notes: <p>A smear of darkness with wings and a tail, posted by @Link[spells/wyvern-warden]{Wyvern Warden}. Its token
    marks the spot; use the spell’s Sting when an intruder comes within 20 feet.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
