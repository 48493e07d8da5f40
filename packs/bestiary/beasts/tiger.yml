name: Tiger
type: monster
icon: tiger-head
token: { size: 2 }
system:
  hd: 5+2
  hp: { value: 24, max: 24 }
  ac: { melee: 6 }
  mv: 50
  moves: swim 20
  dx: 16
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: A pelt worth 100 gp
  terrains: [forest, swamp, tundra]
  xp: 225
  notes: <p>Pale and thick-furred, it walks the birch woods without marking the silence. One that has tasted woodcutter
    seldom goes back to deer.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
