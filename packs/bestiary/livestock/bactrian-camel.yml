name: Bactrian Camel
type: monster
icon: camel
token: { size: 2 }
system:
  hd: 3+1
  hp: { value: 14, max: 14 }
  ac: { melee: 7 }
  mv: 40
  dx: 8
  ml: 7
  size: large
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [plains, desert, tundra]
  wanders: false
  xp: 60
  notes:
    <p>Two humps and a coat like a thatched roof see it through any winter. It despises everyone equally. It carries
    450 lb.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s own.</em></p>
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
