name: Water Elemental (Class III)
type: monster
icon: big-wave
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 1 }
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
  xp: 2720
  notes:
    <p>The tide goes out much too far, and then it comes back walking. Drowned bells toll in its chest.</p> <p><em>These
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
            - { amount: 4d6 }
            - type: effect
              name: Engulfed
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
          note: End the hold early if the creature dies or lets go.
