name: Animated Chest
type: monster
icon: locked-chest
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 5 }
  mv: 10
  dx: 10
  ml: 12
  size: small
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 60
  notes: >-
    <p>An iron chest set moving by @Link[spells/animate-objects]{Animate Objects}. Set its FA and base save to the
    caster's. It never checks morale.</p><p><em>Its DX, size, kinds and alignment are Boreal’s own, as is the ML of 12
    that stands for having no morale.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: mimic-chest
    system:
      actions:
        - { name: Bite, attack: { kind: melee }, outcomes: [{ amount: 1d8 }] }
