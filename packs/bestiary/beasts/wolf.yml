name: Wolf
type: monster
icon: wolf-head
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 50
  dx: 13
  ml: 7
  kinds: [animal]
  encountered: 2d4
  treasure: None
  terrains: [plains, forest, hills, tundra]
  xp: 30
  notes: <p>Grey shapes keep pace among the firs, always just beyond a spear’s cast. The pack waits for the fire to
    sink, then goes for whoever lies farthest from it.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
