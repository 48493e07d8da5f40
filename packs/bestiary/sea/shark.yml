name: Shark
type: monster
icon: shark-jaws
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 6 }
  mv: 0
  moves: swim 60
  dx: 13
  ml: 9
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d6
  treasure: Teeth and skin worth 15 gp
  terrains: [sea]
  xp: 225
  notes: <p>It cruises beneath the ice, slow and half blind, for centuries. One drop of blood makes it young again.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
  - slug: blood-frenzy
    name: Blood Frenzy
    type: ability
    icon: enrage
    system:
      description: <p>Once a day it gains +2 to hit and +1 damage for 6 rounds.</p>
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          outcomes:
            - type: effect
              name: Blood Frenzy
              conditions: [rage]
              duration: { unit: rounds, value: "6" }
              modifiers:
                - { stat: attack, value: "2" }
                - { stat: damage, value: "1" }
