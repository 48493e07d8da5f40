name: Wind Walker
type: monster
icon: person-in-blizzard
token: { size: 3 }
system:
  hd: "13"
  hp: { value: 58, max: 58 }
  ac: { melee: 2 }
  mv: 60
  moves: fly 120
  dx: 15
  ml: 11
  size: large
  kinds: [icy]
  alignment: CE
  sr: 5
  encountered: "1"
  treasure: None
  terrains: [forest, tundra]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [cold]
  xp: 3185
  notes: <p>Two red stars look down through the blizzard, too close together. Those it calls by name are found months
    later, fallen from a great height.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
          tags: [magical]
          outcomes:
            - { amount: 2d6 }
            - { amount: 1d6, element: cold }
  - slug: polar-gale
    name: Polar Gale
    type: ability
    icon: snowing
    system:
      description:
        "<p>Twice a day: 7d6 cold damage to everyone in a cone 60 feet long and 30 wide, halved by an avoidance
        save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "60", width: "30" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 7d6, element: cold }
  - slug: calling-wind
    name: Calling Wind
    type: ability
    icon: windy-stripes
    system:
      description: "<p>Once a day: one creature within 240 feet must make a sorcery save or be its willing servant for
        1d6 hours.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: feet, value: "240" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Calling Wind
              conditions: [charm]
              duration: { unit: hours, value: 1d6 }
