name: Wolverine
type: monster
icon: wolverine-claws
system:
  hd: 2+2
  hp: { value: 11, max: 11 }
  ac: { melee: 6 }
  mv: 30
  moves: climb 10
  dx: 13
  ml: 11
  size: medium
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: A pelt worth 12 gp
  terrains: [forest, mountains, tundra]
  xp: 45
  notes: <p>It robs every trap on the line and fouls what it cannot eat. Bears give up a kill rather than argue with
    it.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4+1 }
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
