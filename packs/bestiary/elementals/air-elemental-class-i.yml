name: Air Elemental (Class I)
type: monster
icon: whirlwind
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 3 }
  mv: 0
  moves: fly 120
  dx: 18
  ml: 10
  size: large
  kinds: [elemental]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [mountains, desert, tundra]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
  xp: 900
  notes:
    <p>A knot of wind stands humming in the air, with grit and feathers for a body. It hates a roof.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: buffet
    name: Buffet
    type: attack
    icon: wind-slap
    system:
      actions:
        - name: Buffet
          attack: { kind: melee }
          tags: [magical]
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
  - slug: whirlwind
    name: Whirlwind
    type: ability
    icon: tornado
    system:
      description: "<p>Once a day: 2d6 damage to every foe within 15 feet, halved by an avoidance save.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "15" }
          targets: { side: enemies }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 2d6 }
