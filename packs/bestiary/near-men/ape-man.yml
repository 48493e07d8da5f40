name: Ape-Man
type: monster
icon: gorilla
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 7 }
  mv: 30
  moves: climb 20
  dx: 11
  ml: 8
  kinds: [humanoid]
  encountered: 2d4
  treasure: Amber beads worth 1d6 gp each
  terrains: [ruins, forest, hills]
  xp: 30
  notes: <p>Stooped and russet-furred, they squat in cities that their forefathers may have built. They drum on the
    fallen columns at dusk, and greet strangers with a rain of masonry.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
items:
  - slug: fist-fist
    name: Fist / fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
  - slug: hurled-rock
    name: Hurled rock
    type: attack
    icon: rock
    system:
      actions:
        - name: Rock
          attack: { kind: missile, bands: [30, 60, 90] }
          outcomes:
            - { amount: 1d4 }
