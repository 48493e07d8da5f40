name: Young Tree-Man
type: monster
icon: evil-tree
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 4 }
  dr: 2
  mv: 30
  dx: 7
  ml: 9
  size: large
  kinds: [plant]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [forest]
  modifiers:
    - stat: vulnerable
      against: [fire]
  xp: 560
  notes: <p>At three hundred years it is thought hasty by its elders. It has seen an axe once, and thinks of little
    else.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d10 }
  - slug: one-tree-among-many
    name: One Tree Among Many
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
