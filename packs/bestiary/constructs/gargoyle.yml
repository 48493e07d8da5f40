name: Gargoyle
type: monster
icon: gargoyle
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 4 }
  dr: 3
  mv: 30
  moves: fly 50
  dx: 11
  ml: 10
  size: medium
  kinds: [construct]
  alignment: CE
  encountered: 1d6
  treasure: Roof-hoard worth 3d20 gp
  terrains: [dungeon, ruins, city]
  xp: 200
  notes: <p>Yesterday there were six along the cornice. It can hold a grimace for a century if it thinks that someone
    will come.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-horn
    name: Claw / claw / horn
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
        - name: Horn
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: still-as-stone
    name: Still as Stone
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 3 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "3" }
