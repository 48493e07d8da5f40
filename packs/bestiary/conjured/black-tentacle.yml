name: Black Tentacle
type: monster
icon: interlaced-tentacles
system:
  hd: "1"
  hp: { value: 15, max: 15 }
  rollsHp: false
  ac: { melee: 4 }
  mv: 0
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  notes: >-
    <p>One of the 10-foot limbs raised by @Link[spells/black-tentacles]{Black Tentacles}, which deals its damage. Set its
    hit points to the caster's maximum. Destroying it frees its victim.</p><p><em>The spell gives its AC. The other figures
    are Boreal’s own.</em></p>
