name: Clay Automaton
type: monster
icon: golem-head
token: { size: 2 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 6 }
  dr: 1
  mv: 20
  dx: 5
  ml: 12
  size: large
  kinds: [construct, mindless]
  alignment: N
  sr: 8
  encountered: "1"
  treasure: A gold tablet under its tongue, worth 300 gp
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 1375
  notes: <p>Its maker’s thumbprints are still on its brow. It was told to guard the quarter, and nobody is left who
    can tell it to stop.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist-fist
    name: Fist / fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 2d8 }
