name: Vhuurmis
type: monster
icon: bestial-fangs
system:
  hd: 1+2
  hp: { value: 6, max: 6 }
  ac: { melee: 7 }
  mv: 40
  moves: climb 30
  dx: 12
  ml: 7
  size: medium
  kinds: [humanoid]
  alignment: CE
  encountered: 3d6
  treasure: Gnawed ornaments worth 1d6 gp each
  terrains: [dungeon, mountains, tundra]
  xp: 10
  notes: <p>These shaggy beast-men riddle the high crags with their dens. They howl like dogs, and throw down offal
    and stones on climbers.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
  - slug: rock
    name: Rock
    type: attack
    icon: rock
    system:
      actions:
        - name: Rock
          attack:
            kind: missile
            bands: [20, 40, 60]
          outcomes:
            - { amount: 1d4 }
