name: Mountain Ape
type: monster
icon: ogre
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 6 }
  mv: 30
  dx: 8
  ml: 9
  size: large
  kinds: [humanoid]
  alignment: CE
  encountered: 1d4
  treasure: A sack holding 3d20 gp and worse
  terrains: [hills, mountains]
  xp: 150
  notes:
    "<p>Lowlanders call it an ogre. It has learnt three things from men: the club, the cooking pot and the toll.</p>
    <p><em>These statistics are Boreal’s own.</em></p>"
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
            - { amount: 2d6 }
  - slug: rock
    name: Rock
    type: attack
    icon: rock
    system:
      actions:
        - name: Rock
          attack:
            kind: missile
            bands: [30, 60, 90]
          outcomes:
            - { amount: 1d8 }
