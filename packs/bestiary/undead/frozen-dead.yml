name: Frozen Dead
type: monster
icon: frozen-body
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 20
  dx: 4
  ml: 12
  size: medium
  kinds: [undead, mindless, icy]
  alignment: CE
  undeadType: 3
  encountered: 2d4
  treasure: "Their packs: 2d10 gp each"
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [cold]
    - stat: vulnerable
      against: [fire]
  xp: 120
  notes: <p>The lost expedition is still roped together, and still marching. They make for any fire, and put it out
    with their bodies.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist
    name: Fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
            - { amount: 1d4, element: cold }
