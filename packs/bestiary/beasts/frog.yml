name: Frog
type: monster
icon: frog
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  ac: { melee: 8 }
  mv: 10
  moves: swim 20
  dx: 13
  ml: 3
  size: small
  kinds: [animal, aquatic]
  alignment: N
  encountered: 2d6
  treasure: None
  terrains: [swamp, river]
  wanders: false
  xp: 2
  notes: <p>It freezes solid with the pond and wakes with the thaw. When the whole marsh stops singing, something is
    coming.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: "1" }
