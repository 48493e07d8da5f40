name: Aerial Minion
type: monster
icon: fluffy-swirl
token: { size: 2 }
system:
  hd: "14"
  hp: { value: 63, max: 63 }
  ac: { melee: 3 }
  mv: 0
  moves: fly 100
  dx: 17
  ml: 11
  size: large
  kinds: [elemental]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [mountains]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
  xp: 2625
  notes: <p>It is seen only as a dimple in the clouds, coming fast. What it was sent for it takes in a grip like a gale,
    and if it fails it returns for the sender.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: buffet
    name: Buffet
    type: attack
    icon: wind-slap
    system:
      actions:
        - name: Buffet
          attack: { kind: melee }
          tags: [magical]
          save: { category: avoidance }
          outcomes:
            - { amount: 3d6 }
            - type: effect
              name: Borne away
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
          note: End the hold early if the creature dies or lets go.
  - slug: unseen
    name: Unseen
    type: ability
    icon: invisible
    system:
      description: <p>It stays invisible even as it fights. Attacks on it are at −4, and its chance of surprising is 3
        in 6 better than usual.</p>
      modifiers:
        - { stat: attackers, value: "-4" }
        - { stat: ambush, value: "3" }
