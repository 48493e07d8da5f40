name: Giant Asp
type: monster
icon: snake-tongue
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 5 }
  mv: 30
  dx: 15
  ml: 9
  size: large
  kinds: [animal, snake]
  alignment: N
  encountered: 1d2
  treasure: Venom worth 200 gp
  terrains: [dungeon, ruins, desert]
  xp: 375
  notes:
    <p>Twelve feet of black cobra rise until the narrow hood is level with your face. Some of them were necromancers,
    and stayed too long in the shape.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "1" }
          outcomes:
            - { amount: 1d6 }
            - { type: kill, element: poison }
  - slug: spit-venom
    name: Spit Venom
    type: ability
    icon: poison
    system:
      description: "<p>Twice a day: one creature within 20 feet must make an avoidance save or be blind for 2d4 rounds.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: feet, value: "20" }
          targets: { count: "1" }
          save: { category: avoidance }
          tags: [dodge]
          outcomes:
            - type: effect
              name: Spit Venom
              conditions: [blind]
              duration: { unit: rounds, value: 2d4 }
