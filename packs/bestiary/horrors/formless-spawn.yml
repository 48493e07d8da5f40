name: Formless Spawn
type: monster
icon: goo-skull
token: { size: 2 }
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 6 }
  mv: 40
  moves: climb 40
  dx: 13
  ml: 12
  size: large
  kinds: [ooze]
  alignment: CE
  encountered: 1d2
  treasure: Temple gold worth 2d6 × 100 gp
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: immune
      against: [acid, poison, sleep, fear]
  xp: 420
  notes: <p>The great bronze basin seems to be full of tar. It rears up, puts out as many legs as it needs, and follows
    all night.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pseudopod-pseudopod
    name: Pseudopod / pseudopod
    type: attack
    icon: goo-spurt
    system:
      actions:
        - name: Pseudopod
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Enfolded
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d4
              element: acid
              except: [large]
          note: End the hold early if the creature dies or lets go.
