name: Sickle-Claw
type: monster
icon: velociraptor
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 60
  dx: 16
  ml: 8
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [plains, forest, swamp]
  xp: 90
  notes: <p>Feathered like a pheasant, it chirps to its fellows through the ferns. The one that shows itself is the
    decoy.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
