name: Giant Squid
type: monster
icon: giant-squid
token: { size: 3 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 6 }
  mv: 0
  moves: swim 60
  dx: 13
  ml: 9
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: "1"
  treasure: Sepia worth 100 gp
  terrains: [sea]
  xp: 825
  notes:
    <p>An eye as wide as a shield looks over the rail. Then the arms come aboard and begin feeling along the benches.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: arm-beak
    name: Arm ×4 / beak
    type: attack
    icon: suckered-tentacle
    system:
      actions:
        - name: Arm
          strikes: "4"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Entwined
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d4
              except: [large]
          note: End the hold early if the creature dies or lets go.
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
