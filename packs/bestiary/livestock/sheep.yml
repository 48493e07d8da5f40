name: Sheep
type: monster
icon: sheep
system:
  hd: 1-1
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 30
  dx: 9
  ml: 3
  size: small
  kinds: [animal]
  alignment: N
  encountered: 4d10
  treasure: A fleece worth 1 gp
  terrains: [city, plains, hills]
  wanders: false
  xp: 10
  notes:
    <p>Its wool is all that stands between mankind and the long night. A missing ewe is how most adventures start.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: butt
    name: Butt
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Butt
          attack: { kind: melee }
          outcomes:
            - { amount: 1d2 }
