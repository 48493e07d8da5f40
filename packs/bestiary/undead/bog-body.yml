name: Bog Body
type: monster
icon: half-body-crawling
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  dr: 2
  mv: 20
  dx: 6
  ml: 12
  size: medium
  kinds: [undead]
  alignment: CE
  undeadType: 5
  encountered: 1d4
  treasure: A gold torc worth 100 gp
  terrains: [swamp]
  xp: 200
  notes: <p>Tanned like a boot, it still wears the cord that gave it to the goddess. It would like someone else to take
    a turn.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist
    name: Fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Throttled
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d4
              except: [large]
          note: End the hold early if the creature dies or lets go.
