name: Riding Horse
type: monster
icon: horse-head
token: { size: 2 }
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 7 }
  mv: 60
  dx: 12
  ml: 5
  size: large
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 30
  notes: <p>It is light, quick and willing on a good road. At the smell of ghoul it leaves, with or without you. It
    carries 250 lb, or 350 lb at MV 30.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s
    own.</em></p>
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
            - { amount: 1d3 }
