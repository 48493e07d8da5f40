name: Water Elemental (Class I)
type: monster
icon: water-splash
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 3 }
  mv: 20
  moves: swim 70
  dx: 12
  ml: 10
  size: large
  kinds: [elemental, aquatic]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [swamp, river, sea]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
    - stat: resist
      against: [fire]
  xp: 720
  notes: <p>The pool stands up, with the fish still in it. It can drown a man on dry land.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
items:
  - slug: wave
    name: Wave
    type: attack
    icon: big-wave
    system:
      actions:
        - name: Wave
          attack: { kind: melee }
          tags: [magical]
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Engulfed
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
              except: [large]
          note: End the hold early if the creature dies or lets go.
