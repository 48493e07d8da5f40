name: Sabre-Toothed Tiger
type: monster
icon: saber-toothed-cat-head
token:
  size: 2
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 6 }
  mv: 50
  dx: 15
  ml: 9
  size: large
  kinds: [animal]
  encountered: 1d2
  treasure: Two fangs worth 25 gp each
  terrains: [plains, hills, tundra]
  xp: 315
  notes: <p>It lies flat in the tawny grass from dawn until something worth the effort walks by. The forepaws pin the
    prey, and the long teeth need only one stroke.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: cat
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
