name: Roc
type: monster
icon: eagle-emblem
token: { size: 4 }
system:
  hd: "15"
  hp: { value: 67, max: 67 }
  ac: { melee: 5 }
  mv: 20
  moves: fly 140
  dx: 10
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: Diamonds stuck in its nest, worth 3d6 × 200 gp
  terrains: [mountains, sea]
  xp: 1800
  notes: <p>Noon goes dark, and a mammoth is missing from the herd. Men are too small to interest it, unless they touch
    the egg.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: talon-talon-beak
    name: Talon / talon / beak
    type: attack
    icon: bird-claw
    system:
      actions:
        - name: Talon
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Snatched
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
          note: End the hold early if the creature dies or lets go.
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 3d8 }
