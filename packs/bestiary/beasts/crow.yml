name: Crow
type: monster
icon: crow-dive
system:
  hd: "1/4"
  hp: { value: 1, max: 1 }
  ac: { melee: 7 }
  mv: 5
  moves: fly 70
  dx: 14
  ml: 5
  size: small
  kinds: [animal]
  encountered: "3d6"
  treasure: None
  terrains: [city, plains, forest, hills]
  wanders: false
  xp: 2
  notes: >-
    <p>It follows armies, and any smaller company that looks promising. Hunters swear that it remembers faces.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: peck
    name: Peck
    type: attack
    icon: fangs
    system:
      actions:
        - name: Peck
          attack: { kind: melee }
          outcomes:
            - { amount: "1" }
