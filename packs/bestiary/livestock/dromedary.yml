name: Dromedary
type: monster
icon: camel-head
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 60
  dx: 10
  ml: 6
  size: large
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [plains, desert]
  wanders: false
  xp: 60
  notes: <p>Lean and single-humped, it eats up the salt flats at a swaying trot. It feels the cold, and complains. It
    carries 350 lb.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s own.</em></p>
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
