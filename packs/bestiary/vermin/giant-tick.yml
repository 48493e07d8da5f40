name: Giant Tick
type: monster
icon: tick
system:
  hd: 1+1
  hp: { value: 5, max: 5 }
  ac: { melee: 5 }
  mv: 10
  moves: climb 10
  dx: 6
  ml: 10
  size: small
  kinds: [insect]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [dungeon, forest]
  xp: 15
  notes: <p>It is flat as a platter when it drops from the bough. It is not flat for long.</p> <p><em>These statistics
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
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Blood loss
              duration: { unit: rounds, value: 1d4 }
              tick: 1d3
              only: [living]
