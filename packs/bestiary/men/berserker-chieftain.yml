name: Berserker Chieftain
type: monster
icon: viking-head
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 7 }
  dr: 1
  mv: 40
  dx: 12
  ml: 12
  size: medium
  kinds: [human]
  alignment: N
  encountered: "1"
  treasure: Gold rings worth 3d6 × 20 gp
  terrains: [forest, hills, mountains, tundra]
  xp: 420
  notes: <p>His scars have run together into a kind of armour. He rules for as long as nobody cares to dispute it.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/great-axe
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
