name: Cow
type: monster
icon: cow
token: { size: 2 }
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 8 }
  mv: 30
  dx: 7
  ml: 4
  size: large
  kinds: [animal]
  alignment: N
  encountered: 3d6
  treasure: None
  terrains: [city, plains, hills]
  wanders: false
  xp: 30
  notes: <p>Wealth in the hill country is counted in these. More blood has been shed over them than over crowns.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: kick
    name: Kick
    type: attack
    icon: hoof
    system:
      actions:
        - name: Kick
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
