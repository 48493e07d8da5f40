name: Green Slime
type: monster
icon: slime
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 9 }
  mv: 0
  dx: 1
  ml: 12
  size: small
  kinds: [ooze, plant, mindless]
  alignment: N
  encountered: 1d3
  treasure: None
  terrains: [dungeon, swamp]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, blow, acid]
    - stat: vulnerable
      against: [fire]
  xp: 75
  notes: <p>It hangs from the vault in bright ropes and lets go at a footfall. By morning there is more slime and less
    adventurer.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: touch
    name: Touch
    type: attack
    icon: shadow-grasp
    system:
      actions:
        - name: Touch
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d4, element: acid }
            - type: effect
              name: Turning to slime
              conditions: [disease]
              duration: { unit: rounds, value: 2d4 }
              tick: 1d4
              element: acid
          note: End the effect if the slime is burnt or frozen off.
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 3 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "3" }
