name: Fox
type: monster
icon: fox
system:
  hd: "1/2"
  hp: { value: 2, max: 2 }
  ac: { melee: 6 }
  mv: 50
  dx: 15
  ml: 5
  size: small
  kinds: [animal]
  encountered: "1d2"
  treasure: None
  terrains: [plains, forest, hills, tundra]
  wanders: false
  xp: 4
  notes: >-
    <p>It trots behind the great bears for what they leave. In the dark years its bark is taken for a woman’s cry.</p>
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
            - { amount: "1d2" }
