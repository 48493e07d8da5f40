name: Fen Troll
type: monster
icon: troll
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 5 }
  mv: 40
  moves: swim 30
  dx: 11
  ml: 10
  size: large
  kinds: [humanoid]
  alignment: CE
  encountered: 1d2
  treasure: Old swords and torcs worth 2d6 × 30 gp
  terrains: [dungeon, mountains, swamp]
  xp: 420
  notes: <p>It comes up from the mere when it hears singing in the hall. Hang its arm from the rafters, and it will
    be back for it.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
  - slug: regeneration
    name: Regeneration
    type: ability
    icon: regeneration
    system:
      description: "<p>While it lives, it regains 2 hit points a round. Fire or acid stops that for 1 turn.</p>"
      modifiers:
        - { stat: regeneration, value: "2" }
        - { stat: regeneration, mode: cap, value: "0", against: [fire, acid] }
