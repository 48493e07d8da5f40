name: Wild Berserker
type: monster
icon: barbarian
system:
  hd: 1+2
  hp: { value: 6, max: 6 }
  ac: { melee: 8 }
  mv: 40
  dx: 11
  ml: 12
  size: medium
  kinds: [human]
  alignment: N
  encountered: 3d6
  treasure: An arm ring worth 1d10 gp
  terrains: [forest, hills, mountains, tundra]
  xp: 15
  notes: <p>He comes over the snow in a bearskin and very little else, gnawing the rim of his shield. Afterwards he
    remembers nothing, and asks to be told.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/battle-axe
    system: { location: readied }
  - from: equipment/small-shield
    system: { location: readied }
  - slug: frenzy
    name: Frenzy
    type: ability
    icon: enrage
    system:
      description: <p>Once a day it gains +2 to hit and +1 damage for 6 rounds.</p>
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          outcomes:
            - type: effect
              name: Frenzy
              conditions: [rage]
              duration: { unit: rounds, value: "6" }
              modifiers:
                - { stat: attack, value: "2" }
                - { stat: damage, value: "1" }
