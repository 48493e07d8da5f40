name: Dire Wolf
type: monster
icon: direwolf
system:
  hd: 3+2
  hp: { value: 15, max: 15 }
  ac: { melee: 6 }
  mv: 50
  dx: 12
  ml: 8
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: A pelt worth 15 gp
  terrains: [plains, forest, hills, tundra]
  xp: 90
  notes: <p>It is heavier in the jaw than its grey cousin, and less afraid of fire. One pulls the rider down while the
    rest see to the horse.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
