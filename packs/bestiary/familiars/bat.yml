name: Bat
type: monster
icon: bat
system:
  hd: 1/4
  hp: { value: 3, max: 3 }
  ac: { melee: 7 }
  rollsHp: false
  mv: 5
  moves: fly 50
  dx: 16
  ml: 6
  size: small
  kinds: [animal]
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins, forest]
  wanders: false
  xp: 2
  notes: <p>It sleeps by day in its master’s hood. In lightless places it finds its way by ear. As a magician’s
    familiar it has 1d3+1 hit points; as a witch’s, morale 12.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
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
            - { amount: "1" }
