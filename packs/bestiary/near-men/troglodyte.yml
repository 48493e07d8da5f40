name: Troglodyte
type: monster
icon: troglodyte
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 6 }
  mv: 30
  dx: 10
  ml: 8
  size: medium
  kinds: [humanoid]
  alignment: CE
  encountered: 2d6
  treasure: Cave pearls worth 1d8 gp each
  terrains: [dungeon, mountains]
  xp: 60
  notes: <p>Its ancestors went below to wait out a bad winter. It takes the colour of the rock, but nothing hides the
    reek.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
  - slug: reek
    name: Reek
    type: ability
    icon: poison-gas
    system:
      description: "<p>At will: every foe within 10 feet must make a death save or retch, at −2 to hit, for 1d6 rounds.</p>"
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death }
          tags: [poison]
          outcomes:
            - type: effect
              name: Reek
              conditions: [nausea]
              duration: { unit: rounds, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-2" }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 1 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "1" }
