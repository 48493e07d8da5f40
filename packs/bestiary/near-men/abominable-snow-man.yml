name: Abominable Snow-Man
type: monster
icon: ice-golem
token: { size: 2 }
system:
  hd: 5+1
  hp: { value: 23, max: 23 }
  ac: { melee: 6 }
  mv: 40
  moves: climb 30
  dx: 11
  ml: 9
  size: large
  kinds: [humanoid, icy]
  alignment: N
  encountered: 1d4
  treasure: A white pelt worth 150 gp
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [cold]
  xp: 375
  notes: <p>A line of broad footprints crosses the summit snow, where nothing could live. Its whistle is the last thing
    that the roped party hears together.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw
    name: Claw / claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 2d4 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d4 }
          note: Only after both forelimbs have hit this foe.
  - slug: white-on-white
    name: White on White
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
