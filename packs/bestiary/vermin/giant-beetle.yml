name: Giant Beetle
type: monster
icon: scarab-beetle
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 3 }
  dr: 1
  mv: 30
  dx: 6
  ml: 9
  size: medium
  kinds: [insect]
  alignment: N
  encountered: 1d6
  treasure: Wing cases worth 10 gp
  terrains: [dungeon, ruins, forest]
  xp: 90
  notes: <p>It trundles through the catacombs behind a ball of things best left unexamined. Its back would make a fair
    shield.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: mandibles
    name: Mandibles
    type: attack
    icon: insect-jaws
    system:
      actions:
        - name: Mandibles
          attack: { kind: melee }
          outcomes:
            - { amount: 2d4 }
