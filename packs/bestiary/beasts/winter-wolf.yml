name: Winter Wolf
type: monster
icon: wolf-howl
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 5 }
  mv: 50
  dx: 13
  ml: 9
  size: large
  kinds: [animal, icy]
  alignment: CE
  encountered: 1d4
  treasure: A silver pelt worth 300 gp
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [cold]
    - stat: vulnerable
      against: [fire]
  xp: 300
  notes: <p>It is white, as tall as a pony, and understands what its quarry is saying. Its howl brings the hoarfrost
    down from the trees.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d10 }
  - slug: killing-frost
    name: Killing Frost
    type: ability
    icon: ice-spell-cast
    system:
      description:
        "<p>Twice a day: 3d6 cold damage to everyone in a cone 20 feet long and 10 wide, halved by an avoidance
        save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "20", width: "10" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 3d6, element: cold }
