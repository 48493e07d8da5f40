name: Floating Skull
type: monster
icon: chewed-skull
system:
  hd: "1"
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 7 }
  mv: 30
  dx: 10
  ml: 12
  size: small
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  notes: >-
    <p>The caster's scout from @Link[spells/floating-skull]{Floating Skull}. It ranges up to 120 feet and sees 30 feet, even
    in the dark. One hit destroys it.</p><p><em>The spell gives its AC and MV. The other figures are Boreal’s own.</em></p>
