name: Invisible Stalker
type: monster
icon: invisible
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 4 }
  mv: 40
  moves: fly 40
  dx: 16
  ml: 11
  size: large
  kinds: [elemental]
  alignment: N
  sr: 3
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [poison, sleep]
  xp: 900
  notes: <p>Something eight feet tall is holding the snowflakes apart. It never loses a trail, and it resents every
    hour of its errand.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: buffet-buffet
    name: Buffet / buffet
    type: attack
    icon: wind-slap
    system:
      actions:
        - name: Buffet
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d10 }
  - slug: unseen
    name: Unseen
    type: ability
    icon: invisible
    system:
      description: <p>It stays invisible even as it fights. Attacks on it are at −4, and its chance of surprising is 3
        in 6 better than usual.</p>
      modifiers:
        - { stat: attackers, value: "-4" }
        - { stat: ambush, value: "3" }
