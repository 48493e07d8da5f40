name: Trout
type: monster
icon: salmon
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  ac: { melee: 7 }
  mv: 0
  moves: swim 50
  dx: 15
  ml: 3
  size: small
  kinds: [animal, aquatic]
  alignment: N
  encountered: 3d6
  treasure: None
  terrains: [river]
  wanders: false
  xp: 2
  notes: <p>It hangs in the current below the ford, speckled like the gravel. Like the carp, it is a shape in which
    druids pass unnoticed.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
