name: Black Bear
type: monster
icon: bear-face
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 40
  moves: climb 20
  dx: 10
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d3
  treasure: A pelt worth 15 gp
  terrains: [forest, hills, mountains]
  xp: 90
  notes: <p>It ambles out of the berry thickets with its nose in the air. It would sooner have your provisions than
    your life, unless you stand between it and a cub.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d3 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 1d6 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 1d6 }
          note: Only after both forelimbs have hit this foe.
