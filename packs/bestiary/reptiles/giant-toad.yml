name: Giant Toad
type: monster
icon: toad-teeth
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 20
  moves: leap 30
  dx: 8
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [dungeon, swamp, river]
  xp: 120
  notes: <p>It squats in the flooded crypt with an air of great holiness. Pilgrims who kneel to it are within reach
    of its tongue.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 1d6 }
            - { amount: 1d6, element: poison }
  - slug: tongue
    name: Tongue
    type: attack
    icon: lizard-tongue
    system:
      actions:
        - name: Tongue
          attack:
            kind: missile
            bands: [10, 20, 30]
          save: { category: avoidance }
          outcomes:
            - { amount: "1" }
            - type: effect
              name: Reeled in
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
