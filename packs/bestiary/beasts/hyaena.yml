name: Hyæna
type: monster
icon: hyena-head
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 7 }
  mv: 50
  dx: 11
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: None
  terrains: [plains, hills, desert]
  xp: 30
  notes: <p>Its laughter begins at sundown, on every side at once. It cracks a thigh bone as a man cracks a nut.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6+1 }
