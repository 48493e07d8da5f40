name: Pale Dragon
type: monster
icon: dragon-head
token: { size: 4 }
system:
  hd: "19"
  hp: { value: 85, max: 85 }
  ac: { melee: 0 }
  dr: 3
  mv: 40
  moves: fly 80
  dx: 11
  ml: 11
  size: large
  kinds: [icy]
  alignment: CE
  sr: 6
  encountered: "1"
  treasure: A frozen hoard of 4d6 × 1,000 gp
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [cold, sleep]
  xp: 6650
  notes: <p>The last of its kind lies coiled within the glacier, visible on clear days. It is waiting for the sun to
    go out, and is not pleased to be woken early.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
          tags: [magical]
          outcomes:
            - { amount: 2d6 }
        - name: Bite
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 4d8 }
  - slug: breath-of-winter
    name: Breath of Winter
    type: ability
    icon: dragon-breath
    system:
      description: "<p>Three times a day: 12d6 cold damage to everyone in a cone 80 feet long and 40 wide, halved by an
        avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "80", width: "40" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 12d6, element: cold }
  - slug: awful-presence
    name: Awful Presence
    type: ability
    icon: terror
    system:
      description: "<p>Once a day: every foe within 90 feet must make a sorcery save or flee for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "90" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Awful Presence
              conditions: [fear]
              duration: { unit: rounds, value: 1d6 }
