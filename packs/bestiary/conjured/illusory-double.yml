name: Illusory Double
type: monster
icon: two-shadows
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, incorporeal, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [innate, spell]
  encountered: "1"
  treasure: None
  xp: 0
  notes: <p>The decoy left by @Link[spells/mislead]{Mislead}, which walks and talks as the caster wills. Every blow
    seems just to miss it.</p> <p><em>These statistics are Boreal’s own.</em></p>
