name: Fire Salamander
type: monster
icon: salamander
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 4 }
  mv: 30
  dx: 12
  ml: 9
  size: large
  kinds: [elemental, fiery]
  alignment: CE
  encountered: 1d3
  treasure: Fire opals worth 2d6 × 100 gp
  terrains: [dungeon, mountains]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: immune
      against: [fire]
    - stat: vulnerable
      against: [cold]
  xp: 560
  notes: <p>It swims in lava as an otter does in a stream, and comes ashore with a spear of red iron. It finds our world
    unspeakably draughty.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: spear-coils
    name: Spear / coils
    type: attack
    icon: barbed-spear
    system:
      actions:
        - name: Spear
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
            - { amount: 1d6, element: fire }
        - name: Coils
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Searing coils
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
              element: fire
              except: [large]
          note: End the hold early if the creature dies or lets go.
