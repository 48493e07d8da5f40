name: Giant Leech
type: monster
icon: leeching-worm
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 9 }
  mv: 10
  moves: swim 20
  dx: 5
  ml: 10
  size: medium
  kinds: [aquatic, mindless]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [dungeon, swamp, river]
  xp: 60
  notes: <p>Its kiss is painless, and the water is too cold to feel the weight. Waders should look at one another’s
    backs.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: sucker
    name: Sucker
    type: attack
    icon: lamprey-mouth
    system:
      actions:
        - name: Sucker
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Blood loss
              duration: { unit: rounds, value: 1d4 }
              tick: 1d4
              only: [living]
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
