name: Reindeer
type: monster
icon: deer
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 60
  moves: swim 20
  dx: 12
  ml: 5
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 4d10
  treasure: A hide worth 4 gp
  terrains: [plains, forest, tundra]
  xp: 30
  notes: <p>The herds pass for days on end, with a clicking of heels and a fog of breath. Whole peoples follow them,
    and starve when they lose the trail.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: antlers
    name: Antlers
    type: attack
    icon: stag-head
    system:
      actions:
        - name: Antlers
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4+1 }
