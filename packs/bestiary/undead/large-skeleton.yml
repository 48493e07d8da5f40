name: Large Skeleton
type: monster
icon: skeleton-inside
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 40
  dx: 9
  ml: 12
  size: large
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 3
  encountered: 1d6
  treasure: None
  terrains: [dungeon, ruins]
  xp: 60
  notes: <p>These bones belonged to a mountain ape or a minotaur. They have been wired at the joints by someone who
    took pains.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: club
    name: Club
    type: attack
    icon: wood-club
    system:
      actions:
        - name: Club
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
