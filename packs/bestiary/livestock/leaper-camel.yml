name: Leaper Camel
type: monster
icon: kangaroo
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  mv: 60
  dx: 14
  ml: 7
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [plains, tundra]
  xp: 100
  notes: <p>This shaggy, pouched beast crosses the snow in great bounds. It takes no harness, and only a six-foot rider
    with Strength 16 can master it. It carries 500 lb.</p> <p><em>The rule books give its MV and load; the other statistics
    are Boreal’s own.</em></p>
items:
  - slug: kick
    name: Kick
    type: attack
    icon: hoof
    system:
      actions:
        - name: Kick
          attack: { kind: melee }
          outcomes:
            - { amount: 2d4 }
