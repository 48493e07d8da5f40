name: Faithful Hound
type: monster
icon: sitting-dog
system:
  hd: "1"
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 0
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, incorporeal, mindless]
  alignment: N
  fa: 10
  modifiers:
    - stat: immune
      against: [innate, spell]
  encountered: "1"
  treasure: None
  xp: 15
  notes: <p>The phantom watchdog of @Link[spells/faithful-hound]{Faithful Hound}, which only its caster sees. It cannot
    be attacked, and bites once at an intruder’s turned back.</p> <p><em>The spell gives its FA and damage; the other
    statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 3d6 }
