name: Frost Giant
type: monster
icon: giant
token: { size: 3 }
system:
  hd: "11"
  hp: { value: 49, max: 49 }
  ac: { melee: 4 }
  dr: 1
  mv: 40
  dx: 9
  ml: 10
  size: large
  kinds: [humanoid, icy]
  alignment: CE
  encountered: 1d4
  treasure: Ivory and silver worth 3d6 × 100 gp
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [cold]
  xp: 1320
  notes: <p>Icicles clash in his beard as he laughs. His sister runs ahead over the snow, to draw wounded men on to
    the axe.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: axe
    name: Axe
    type: attack
    icon: battle-axe
    system:
      actions:
        - name: Axe
          attack: { kind: melee }
          outcomes:
            - { amount: 3d8 }
  - slug: boulder
    name: Boulder
    type: attack
    icon: rock
    system:
      actions:
        - name: Boulder
          attack:
            kind: missile
            bands: [70, 140, 210]
          outcomes:
            - { amount: 2d8 }
