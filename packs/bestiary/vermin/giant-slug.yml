name: Giant Slug
type: monster
icon: grasping-slug
token: { size: 3 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 8 }
  dr: 3
  mv: 10
  moves: climb 10
  dx: 2
  ml: 10
  size: large
  kinds: [mindless]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins, swamp]
  xp: 900
  notes: <p>A shining road runs through the dead city, up the walls and over the roofs. Blows sink into the thing that
    made it as into dough.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
  - slug: caustic-spittle
    name: Caustic Spittle
    type: ability
    icon: acid-blob
    system:
      description: "<p>Three times a day: 4d6 acid damage to one creature within 50 feet, halved by an avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "50" }
          targets: { count: "1" }
          save: { category: avoidance, onSave: half }
          tags: [dodge]
          outcomes:
            - { amount: 4d6, element: acid }
