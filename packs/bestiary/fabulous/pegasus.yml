name: Pegasus
type: monster
icon: pegasus
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  mv: 70
  moves: fly 120
  dx: 15
  ml: 8
  size: large
  kinds: [animal]
  alignment: CG
  encountered: 1d4
  treasure: None
  terrains: [plains, mountains]
  xp: 100
  notes: <p>It grazes on ledges that no path reaches, and drinks only from the source. One rider in an age is suffered
    to mount.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: hoof-hoof
    name: Hoof / hoof
    type: attack
    icon: hoof
    system:
      actions:
        - name: Hoof
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
