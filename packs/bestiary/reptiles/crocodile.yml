name: Crocodile
type: monster
icon: croc-jaws
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 5 }
  mv: 20
  moves: swim 40
  dx: 9
  ml: 8
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d6
  treasure: A hide worth 20 gp
  terrains: [swamp, river]
  xp: 200
  notes:
    <p>It lies where the hot springs feed the marsh, being a log. It needs to be right only once a month.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d4 }
            - type: effect
              name: Dragged under
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d4
              except: [large]
          note: End the hold early if the creature dies or lets go.
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
