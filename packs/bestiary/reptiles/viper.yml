name: Viper
type: monster
icon: snake-bite
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 6 }
  mv: 20
  dx: 15
  ml: 7
  size: small
  kinds: [animal, snake]
  alignment: N
  encountered: 1d3
  treasure: None
  terrains: [ruins, forest, hills, desert, swamp]
  xp: 6
  notes:
    <p>Three feet of zigzag lie along the one warm stone. It gives a single hiss of notice.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: "1" }
            - { amount: 2d6, element: poison }
