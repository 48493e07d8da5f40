name: Giant Elk
type: monster
icon: deer-head
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 7 }
  mv: 60
  dx: 11
  ml: 7
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: Antlers worth 50 gp
  terrains: [plains, swamp, tundra]
  xp: 150
  notes: <p>Its antlers span twelve feet, and loom from the mist like a dead tree walking. It keeps to open ground,
    having no choice.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 2d6 }
