name: Red Deer
type: monster
icon: stag-head
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 70
  dx: 14
  ml: 5
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: A hide worth 3 gp
  terrains: [plains, forest, hills]
  xp: 30
  notes: <p>The stags roar across the glens in the short autumn. Druids take this shape when they have far to go.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
