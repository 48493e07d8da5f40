name: Giant Centipede
type: monster
icon: centipede
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 8 }
  mv: 40
  moves: climb 40
  dx: 14
  ml: 7
  size: small
  kinds: [insect]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, forest]
  xp: 6
  notes:
    <p>As long as an arm, it ripples out of the eye socket of a statue. It favours bedrolls.</p> <p><em>These statistics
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
            - type: effect
              name: Numbing venom
              conditions: [paralysis, poison]
              duration: { unit: rounds, value: 1d4 }
