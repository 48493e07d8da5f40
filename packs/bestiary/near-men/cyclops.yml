name: Cyclops
type: monster
icon: cyclops
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 5 }
  mv: 40
  dx: 7
  ml: 9
  size: large
  kinds: [humanoid]
  alignment: CE
  encountered: "1"
  treasure: Flocks, cheeses and 2d6 × 100 gp
  terrains: [hills, mountains, sea]
  modifiers:
    - stat: attack
      value: "-2"
      when: [missile]
  xp: 1170
  notes:
    <p>He tends his sheep tenderly on an island white with sailors’ bones. With one eye he is a poor judge of distance,
    so he throws large rocks.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: club
    name: Club
    type: attack
    icon: wood-club
    system:
      actions:
        - name: Club
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 4d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
  - slug: boulder
    name: Boulder
    type: attack
    icon: rock
    system:
      actions:
        - name: Boulder
          attack:
            kind: missile
            bands: [60, 120, 180]
          outcomes:
            - { amount: 3d6 }
