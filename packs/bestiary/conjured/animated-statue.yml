name: Animated Statue
type: monster
icon: rock-golem
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 1 }
  mv: 20
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 210
  notes: >-
    <p>A stone statue set moving by @Link[spells/animate-objects]{Animate Objects}. Set its FA and base save to the
    caster's. It never checks morale.</p><p><em>Its DX, size, kinds and alignment are Boreal’s own, as is the ML of 12
    that stands for having no morale.</em></p>
items:
  - slug: strike
    name: Strike
    type: attack
    icon: fist
    system:
      actions:
        - { name: Strike, attack: { kind: melee }, outcomes: [{ amount: 2d8 }] }
