name: Night-Gaunt
type: monster
icon: bat-wing
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 5 }
  mv: 30
  moves: fly 80
  dx: 16
  ml: 10
  size: medium
  kinds: [otherworldly]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, mountains]
  modifiers:
    - stat: immune
      against: [gaze]
  xp: 250
  notes:
    <p>It is black, rubbery and silent, with a blank where the face should be. It tickles its catch into helplessness,
    and sets it down somewhere dreadful.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-tail
    name: Claw / claw / tail
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Clutched
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
        - name: Tail
          attack: { kind: melee }
          save: { category: transformation }
          outcomes:
            - { amount: "1" }
            - type: effect
              name: Tickled helpless
              conditions: [stun]
              duration: { unit: rounds, value: 1d3 }
  - slug: soundless-wings
    name: Soundless Wings
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
