name: Boar
type: monster
icon: boar
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 50
  dx: 9
  ml: 9
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: Tusks worth 4 gp
  terrains: [forest, hills, swamp]
  xp: 90
  notes: <p>A bristling wedge of bad temper bursts from the bracken. It will climb the spear that kills it to reach
    the hunter.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tusk
    name: Tusk
    type: attack
    icon: boar-tusks
    system:
      actions:
        - name: Tusk
          attack: { kind: melee }
          outcomes:
            - { amount: 2d4 }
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
