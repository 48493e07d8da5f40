name: Turtle
type: monster
icon: turtle
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 4 }
  mv: 5
  moves: swim 20
  dx: 4
  ml: 8
  size: small
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d3
  treasure: A shell worth 1 gp
  terrains: [swamp, river]
  wanders: false
  xp: 4
  notes: <p>Moss grows on its back, and it may be older than the kingdom. It meets every crisis by staying indoors.</p>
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
            - { amount: 1d2 }
