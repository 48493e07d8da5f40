name: Spectral Hand
type: monster
icon: glowing-hands
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  rollsHp: false
  ac: { melee: 7 }
  mv: 30
  dx: 10
  ml: 12
  size: small
  kinds: [construct, incorporeal, mindless]
  alignment: N
  modifiers:
    - { stat: immune, against: [mundane] }
  encountered: "1"
  treasure: None
  notes: >-
    <p>Made by @Link[spells/spectral-hand]{Spectral Hand} to carry one touch spell. Only spells and magical weapons harm
    it.</p><p><em>The spell gives its AC and hit points. The other figures are Boreal’s own.</em></p>
