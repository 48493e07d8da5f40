name: Violet Fungus
type: monster
icon: mushroom-gills
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 8 }
  mv: 5
  dx: 4
  ml: 12
  size: medium
  kinds: [plant, mindless]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [dungeon, swamp]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, poison]
  xp: 120
  notes: <p>It stands man-high in a grove of harmless cousins, stirring where there is no wind. Flesh goes soft wherever
    its fronds have brushed.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: vine-vine
    name: Vine / vine
    type: attack
    icon: vine-whip
    system:
      actions:
        - name: Vine
          strikes: "2"
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Soft rot
              conditions: [disease]
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: con, value: "-2" }
