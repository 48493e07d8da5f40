name: Hunting Dog
type: monster
icon: sniffing-dog
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 50
  dx: 13
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [city, plains, forest]
  wanders: false
  xp: 10
  notes: <p>Its baying carries across three valleys. Give it a glove to smell and it will not rest until it has found
    the hand.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
