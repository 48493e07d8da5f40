name: Animated Table
type: monster
icon: table
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 30
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 30
  notes: >-
    <p>A wooden table set moving by @Link[spells/animate-objects]{Animate Objects}. Set its FA and base save to the
    caster's. It never checks morale. The referee should penalise its saves against fire.</p><p><em>Its DX, size, kinds
    and alignment are Boreal’s own, as is the ML of 12 that stands for having no morale.</em></p>
items:
  - slug: leg
    name: Leg
    type: attack
    icon: boot-kick
    system:
      actions:
        - { name: Leg, strikes: "2", attack: { kind: melee }, outcomes: [{ amount: 1d6 }] }
