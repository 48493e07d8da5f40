name: Giant Ant
type: monster
icon: ant
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 4 }
  mv: 50
  moves: climb 30
  dx: 11
  ml: 11
  size: medium
  kinds: [insect]
  alignment: N
  encountered: 2d6
  treasure: Nuggets worth 3d10 gp in the nest
  terrains: [dungeon, plains, forest, desert]
  xp: 45
  notes: <p>A thin, wavering whistle comes up from the sand, and is answered. Each one killed is carried tidily home,
    and so is each man.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
            - { amount: 1d3, element: acid }
