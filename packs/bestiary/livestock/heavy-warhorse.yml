name: Heavy Warhorse
type: monster
icon: mounted-knight
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 7 }
  mv: 40
  dx: 10
  ml: 10
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 100
  notes: <p>Bred to carry iron through a shield wall, it costs more than the farm that feeds it. Grooms count their
    fingers. It carries 300 lb, or 450 lb at MV 20.</p> <p><em>The rule books give its MV and load; the other statistics
    are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
