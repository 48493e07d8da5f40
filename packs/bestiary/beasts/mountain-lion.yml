name: Mountain Lion
type: monster
icon: lynx-head
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 50
  moves: climb 20
  dx: 16
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: A pelt worth 20 gp
  terrains: [forest, hills, mountains]
  xp: 90
  notes: <p>Its scream in the gorge is very like a woman’s. It drops from a ledge on to the last walker in the file.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
