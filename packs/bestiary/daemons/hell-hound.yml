name: Hell Hound
type: monster
icon: hound
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 5 }
  mv: 50
  dx: 14
  ml: 10
  size: medium
  kinds: [fiery]
  alignment: LE
  encountered: 1d6
  treasure: An iron collar set with jet, worth 50 gp
  terrains: [dungeon, ruins, mountains]
  modifiers:
    - stat: immune
      against: [fire]
  xp: 200
  notes: <p>Its ribs glow like the bars of a grate, and its prints smoke in the snow. It mutters in the tongue of the
    pit as it casts for a scent.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
  - slug: breathe-fire
    name: Breathe Fire
    type: ability
    icon: fire-breath
    system:
      description: "<p>Three times a day: 2d6+2 fire damage to everyone in a cone 15 feet long and 10 wide, halved by
        an avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "15", width: "10" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 2d6+2, element: fire }
