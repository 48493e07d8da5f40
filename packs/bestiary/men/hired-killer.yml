name: Hired Killer
type: monster
icon: hooded-assassin
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 6 }
  mv: 40
  dx: 16
  ml: 9
  size: medium
  kinds: [human]
  alignment: LE
  encountered: "1"
  treasure: "Half the fee: 2d6 × 20 gp"
  terrains: [city]
  xp: 375
  notes: <p>He has been your ostler for a week, and a good one. He bears you no ill will.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
items:
  - from: equipment/leather
    system: { location: readied }
  - from: equipment/dagger
    system: { location: readied }
  - slug: envenomed-sword
    name: Envenomed sword
    type: attack
    icon: broadsword
    system:
      actions:
        - name: Envenomed sword
          attack: { kind: melee }
          save: { category: death, bonus: "1" }
          outcomes:
            - { amount: 1d6 }
            - { amount: 3d6, element: poison }
  - { from: abilities/backstab }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 2 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "2" }
