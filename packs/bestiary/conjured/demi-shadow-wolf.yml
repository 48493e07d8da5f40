name: Demi-Shadow Wolf
type: monster
icon: wolf-howl
system:
  hd: "2"
  hp: { value: 7, max: 7 }
  rollsHp: false
  ac: { melee: 7 }
  mv: 50
  dx: 13
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: vulnerable
      against: [silver]
  encountered: "1"
  treasure: None
  xp: 45
  notes:
    "<p>The black likeness of a wolf, solid enough to dent the snow, made by @Link[spells/spawn-demi-shadow-monsters]{Spawn
    Demi-Shadow Monsters}. Silver does it double harm. A creature of 6 HD or more can wound it too: apply that damage
    by hand.</p> <p><em>The spell gives its AC and d6 Hit Dice; the other statistics are Boreal’s own.</em></p>"
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
