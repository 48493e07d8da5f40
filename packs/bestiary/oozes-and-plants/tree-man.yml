name: Tree-Man
type: monster
icon: tree-face
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 2 }
  dr: 3
  mv: 30
  dx: 6
  ml: 10
  size: large
  kinds: [plant]
  alignment: N
  encountered: "1"
  treasure: Amber worth 3d6 × 100 gp
  terrains: [forest]
  modifiers:
    - stat: vulnerable
      against: [fire]
  xp: 3400
  notes:
    <p>It remembers when the forest reached the pole, and has been retreating ever since. It will not give up another
    yard.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bough-bough
    name: Bough / bough
    type: attack
    icon: tree-branch
    system:
      actions:
        - name: Bough
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 3d6 }
  - slug: wake-the-grove
    name: Wake the Grove
    type: ability
    icon: tree-growth
    system:
      description: <p>Once a day it calls 1d2 young tree-men, which arrive after 1 round and stay for 1 turn.</p>
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          duration: { unit: turns, value: "1" }
          tags: [magical]
          outcomes:
            - { type: summon, name: Young tree-man, slug: young-tree-man, amount: 1d2, delay: "1" }
  - slug: one-tree-among-many
    name: One Tree Among Many
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
