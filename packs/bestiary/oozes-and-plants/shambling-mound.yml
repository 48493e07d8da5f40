name: Shambling Mound
type: monster
icon: shambling-mound
token: { size: 2 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 3 }
  dr: 2
  mv: 20
  moves: swim 20
  dx: 5
  ml: 11
  size: large
  kinds: [plant]
  alignment: N
  encountered: "1"
  treasure: Swallowed oddments worth 3d20 gp
  terrains: [forest, swamp]
  modifiers:
    - stat: immune
      against: [lightning, poison]
    - stat: resist
      against: [fire]
  xp: 1125
  notes: <p>A stretch of the bank pulls loose and follows the punt. There is a skeleton somewhere in it, which may be
    where it got the idea.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: slam-slam
    name: Slam / slam
    type: attack
    icon: punch-blast
    system:
      actions:
        - name: Slam
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Smothered
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
              except: [large]
          note: End the hold early if the creature dies or lets go.
