name: Otyugh
type: monster
icon: carnivore-mouth
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 4 }
  mv: 20
  dx: 7
  ml: 9
  size: large
  kinds: [aquatic]
  alignment: N
  encountered: "1"
  treasure: "Lost down the drains: 3d20 gp"
  terrains: [dungeon, city]
  modifiers:
    - stat: immune
      against: [disease]
  xp: 700
  notes: <p>It lies up to its eye stalk in the city’s midden, perfectly content. It has picked up a few words, all of
    them pleas.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tentacle-tentacle-bite
    name: Tentacle / tentacle / bite
    type: attack
    icon: curled-tentacle
    system:
      actions:
        - name: Tentacle
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Gripped
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Midden fever
              conditions: [disease]
              duration: { unit: days, value: 2d6 }
              modifiers:
                - { stat: con, value: "-2" }
                - { stat: attack, value: "-1" }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
