name: Air Elemental (Class III)
type: monster
icon: stomp-tornado
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 1 }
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
  xp: 3400
  notes: <p>Sailors have names for it and sacrifice to it by the shipload. Its head is lost among the clouds that it
    is tearing up.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 4d6 }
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
      description: "<p>Once a day: 6d6 damage to every foe within 15 feet, halved by an avoidance save.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "15" }
          targets: { side: enemies }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 6d6 }
