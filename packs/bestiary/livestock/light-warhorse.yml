name: Light Warhorse
type: monster
icon: cloaked-figure-on-horseback
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 60
  dx: 13
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 60
  notes: <p>It turns at the touch of a knee, leaving both hands for the bow. Trumpets make it dance. It carries 200
    lb, or 300 lb at MV 30.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s own.</em></p>
items:
  - slug: hoof-hoof
    name: Hoof / hoof
    type: attack
    icon: hoof
    system:
      actions:
        - name: Hoof
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
