name: Ox
type: monster
icon: bull-horns
token: { size: 2 }
system:
  hd: 3+2
  hp: { value: 15, max: 15 }
  ac: { melee: 8 }
  mv: 30
  dx: 5
  ml: 6
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 60
  notes: <p>It has one pace, and keeps it from dawn to dusk. Its wild forefathers would not know it.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: gore
    name: Gore
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Gore
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
