name: Temple Serpent
type: monster
icon: snake-totem
token: { size: 3 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 4 }
  dr: 1
  mv: 30
  moves: swim 30
  dx: 12
  ml: 10
  size: large
  kinds: [animal, snake]
  alignment: N
  encountered: "1"
  treasure: Offerings worth 2d6 × 100 gp
  terrains: [dungeon, ruins, swamp]
  xp: 1100
  notes: <p>It was old when the first priest found it, and the temple was built to fit. Its coils have polished the
    pillars to a waist.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-coils
    name: Bite / coils
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 1d8
              element: acid
              requires: "@roll >= 19"
              except: [large]
          note: A natural 19 or more may swallow. End the effect if the victim is cut free.
        - name: Coils
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Constricted
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 2d6
          note: End the hold early if the creature dies or lets go.
