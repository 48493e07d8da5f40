name: Wereboar
type: monster
icon: boar-tusks
system:
  hd: 5+2
  hp: { value: 24, max: 24 }
  ac: { melee: 5 }
  mv: 40
  dx: 10
  ml: 11
  size: medium
  kinds: [lycanthrope]
  alignment: N
  encountered: 1d3
  treasure: 2d20 gp
  terrains: [forest, hills]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 375
  notes: <p>Even on two legs he is red-eyed, bristly and looking for a quarrel. The moon only takes away the need for
    an excuse.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tusk
    name: Tusk
    type: attack
    icon: boar-tusks
    system:
      actions:
        - name: Tusk
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Fever and nightmares
              conditions: [lycanthropy]
              duration: { unit: days, value: 3d8 }
              only: [human]
            - type: effect
              name: Lycanthropy
              conditions: [lycanthropy]
              afterwards: true
              duration: { unit: permanent }
              only: [human]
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
