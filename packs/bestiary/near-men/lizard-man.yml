name: Lizard-Man
type: monster
icon: lizardman
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 5 }
  mv: 30
  moves: swim 40
  dx: 9
  ml: 9
  size: medium
  kinds: [humanoid, aquatic]
  alignment: N
  encountered: 2d4
  treasure: Jade beads worth 1d10 gp each
  terrains: [swamp, river]
  xp: 30
  notes: <p>They huddle about the last warm fens, and grow slower every century. Their songs remember when the whole
    world was mud and sunshine.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/short-spear
    system: { location: readied }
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
