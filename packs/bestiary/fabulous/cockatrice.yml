name: Cockatrice
type: monster
icon: rooster
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 30
  moves: fly 40
  dx: 14
  ml: 7
  size: small
  kinds: [animal]
  alignment: N
  encountered: 1d3
  treasure: Tail feathers worth 40 gp
  terrains: [ruins, hills, desert]
  xp: 120
  notes: <p>It is a moulting, snake-tailed, ridiculous fowl. Those who laugh and let it peck them keep the expression
    for ever.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: beak
    name: Beak
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          save: { category: transformation, bonus: "2" }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Petrified
              conditions: [petrified]
              duration: { unit: permanent }
