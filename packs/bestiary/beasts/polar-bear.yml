name: Polar Bear
type: monster
icon: polar-bear
token: { size: 2 }
system:
  hd: 6+3
  hp: { value: 30, max: 30 }
  ac: { melee: 6 }
  mv: 40
  moves: swim 30
  dx: 10
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: A pelt worth 80 gp
  terrains: [tundra, sea]
  modifiers:
    - stat: resist
      against: [cold]
  xp: 420
  notes: <p>Three black specks on the floe are all that shows of it. It has never met anything that was not food, and
    will trail a sledge for a week.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d10 }
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 2d6 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d6 }
          note: Only after both forelimbs have hit this foe.
