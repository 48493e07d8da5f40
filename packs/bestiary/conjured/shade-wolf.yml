name: Shade Wolf
type: monster
icon: wolf-howl
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 5 }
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
  notes: "<p>The black likeness of a wolf, all but real, made by @Link[spells/shades]{Shades}. Silver does it double
    harm. A creature of 6 HD or more can wound it too: apply that damage by hand.</p> <p><em>The spell gives its AC
    and d8 Hit Dice; the other statistics are Boreal’s own.</em></p>"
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
