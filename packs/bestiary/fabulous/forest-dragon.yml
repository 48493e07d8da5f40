name: Forest Dragon
type: monster
icon: spiked-dragon-head
token: { size: 3 }
system:
  hd: "13"
  hp: { value: 58, max: 58 }
  ac: { melee: 2 }
  dr: 4
  mv: 40
  dx: 8
  ml: 11
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: Spines and hide worth 1,500 gp
  terrains: [forest]
  xp: 1820
  notes: <p>It shoulders through the pines with a noise like a gale, stupid and all but impenetrable. The wise climb
    a crag and think about poison.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-tail
    name: Bite / tail
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 3d10 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 2d4
              element: acid
              requires: "@roll >= 19"
              except: [large]
          note: A natural 19 or more may swallow. End the effect if the victim is cut free.
        - name: Tail
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
