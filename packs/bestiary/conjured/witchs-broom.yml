name: Witch’s Broom
type: monster
icon: magic-broom
system:
  hd: "7"
  hp: { value: 20, max: 20 }
  rollsHp: false
  ac: { melee: 3 }
  mv: 0
  moves: fly 80
  dx: 10
  ml: 12
  size: medium
  kinds: [construct]
  alignment: N
  modifiers:
    - stat: damagePerDie
      value: "1"
      against: [fire]
  encountered: "1"
  treasure: None
  xp: 0
  notes:
    <p>A besom with a spirit bound in it by @Link[abilities/animate-broom]{Animate Broom}. It comes when its mistress
    calls, and throws anyone else.</p> <p><em>The ability gives its HD, hit points, AC and speed; the other statistics
    are Boreal’s own.</em></p>
