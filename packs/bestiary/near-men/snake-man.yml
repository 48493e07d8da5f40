name: Snake-Man
type: monster
icon: cobra
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 40
  dx: 14
  ml: 8
  size: medium
  kinds: [humanoid, snake]
  alignment: LE
  encountered: 1d6
  treasure: Alchemical glassware worth 3d10 gp each
  terrains: [dungeon, ruins, desert]
  modifiers:
    - stat: immune
      against: [poison]
  xp: 120
  notes:
    <p>Its people had measured the stars before the first ape stood up. It regards mankind as a spill in the laboratory.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/scimitar
    system: { location: readied }
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - { amount: 2d6, element: poison }
