name: Raccoon
type: monster
icon: raccoon-head
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 8 }
  mv: 30
  moves: climb 20
  dx: 15
  ml: 5
  size: small
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, forest, river]
  wanders: false
  xp: 4
  notes: <p>It has a thief’s mask and a thief’s fingers. A druid in this shape can lift most latches.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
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
            - { amount: 1d2 }
