name: Sent Shadow
type: monster
icon: suspicious
system:
  hd: "1"
  hp: { value: 9, max: 9 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 90
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, incorporeal, mindless]
  alignment: N
  modifiers:
    - { stat: immune, against: [ordinary] }
  encountered: "1"
  treasure: None
  notes: >-
    <p>The caster's own shadow, stretched out by @Link[spells/shadow-sending]{Shadow Sending}. Adjust its AC for the
    caster's Dexterity. It cannot touch anything. Only spells and silver or magical weapons hurt it, and the caster takes
    the same damage.</p><p><em>The spell gives its AC, hit points and speed. The other figures are Boreal’s own.</em></p>
