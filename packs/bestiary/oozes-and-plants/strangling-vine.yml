name: Strangling Vine
type: monster
icon: carnivorous-plant
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 7 }
  mv: 0
  dx: 9
  ml: 12
  size: large
  kinds: [plant, mindless]
  alignment: N
  encountered: 1d3
  treasure: Among the roots, 2d20 gp
  terrains: [ruins, forest, swamp]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear]
  xp: 250
  notes: <p>It bears the only fruit for miles, and the soil beneath is remarkably rich. The creepers move when you look
    away.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: vine
    name: Vine ×3
    type: attack
    icon: vine-whip
    system:
      actions:
        - name: Vine
          strikes: "3"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Strangled
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d3
              except: [large]
          note: End the hold early if the creature dies or lets go.
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 3 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "3" }
