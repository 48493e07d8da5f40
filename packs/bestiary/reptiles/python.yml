name: Python
type: monster
icon: snake-spiral
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  mv: 20
  moves: climb 20, swim 20
  dx: 11
  ml: 8
  size: medium
  kinds: [animal, snake]
  alignment: N
  encountered: "1"
  treasure: A skin worth 25 gp
  terrains: [ruins, forest, swamp, river]
  xp: 150
  notes: <p>Temples keep it by the furnace and feed it on feast days. It tightens each time its victim breathes out.</p>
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
          save: { category: avoidance }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Constricted
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
              except: [large]
          note: End the hold early if the creature dies or lets go.
