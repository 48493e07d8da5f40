name: Animated Boulder
type: monster
icon: stone-sphere
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 4 }
  mv: 20
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 150
  notes: >-
    <p>A round boulder (250 pounds) set moving by @Link[spells/animate-objects]{Animate Objects}. Set its FA and base
    save to the caster's. It never checks morale.</p><p><em>Its DX, size, kinds and alignment are Boreal’s own, as is the
    ML of 12 that stands for having no morale.</em></p>
items:
  - slug: rolling-smash
    name: Rolling smash
    type: attack
    icon: falling-boulder
    system:
      actions:
        - { name: Rolling smash, attack: { kind: melee }, outcomes: [{ amount: 1d10 }] }
