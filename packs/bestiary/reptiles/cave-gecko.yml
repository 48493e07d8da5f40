name: Cave Gecko
type: monster
icon: gecko
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 40
  moves: climb 40
  dx: 14
  ml: 6
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [dungeon, ruins]
  xp: 90
  notes: <p>Its skin is so thin that the last meal shows through. It waits on the ceiling, licking its blind eyes.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
