name: Water Elemental (Class II)
type: monster
icon: wave-crest
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 2 }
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
  xp: 1560
  notes:
    <p>One wave runs against all the others, and has a face. It takes boats apart to see what is inside.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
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
            - { amount: 3d6 }
            - type: effect
              name: Engulfed
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
          note: End the hold early if the creature dies or lets go.
