name: Hyæna-Man
type: monster
icon: hyena-head
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 6 }
  mv: 40
  dx: 11
  ml: 8
  size: medium
  kinds: [humanoid]
  alignment: CE
  encountered: 2d6
  treasure: "Slave-price: 2d6 gp each"
  terrains: [plains, hills, desert]
  xp: 30
  notes: <p>The packs follow armies, giggling, under their scarred matriarchs. They take prisoners because meat keeps
    better walking.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/morning-star
    system: { location: readied }
  - from: equipment/leather
    system: { location: readied }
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
