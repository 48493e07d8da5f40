name: Grey Ooze
type: monster
icon: transparent-slime
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 8 }
  mv: 10
  dx: 2
  ml: 12
  size: medium
  kinds: [ooze, mindless]
  alignment: N
  encountered: 1d2
  treasure: None
  terrains: [dungeon, swamp]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, acid, cold, fire]
  xp: 150
  notes:
    <p>It passes for a patch of damp until someone steps on it. Buckles and mail come away from it in brown flakes.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pseudopod
    name: Pseudopod
    type: attack
    icon: goo-spurt
    system:
      actions:
        - name: Pseudopod
          attack: { kind: melee }
          save: { category: device }
          outcomes:
            - { amount: 1d10, element: acid }
            - type: effect
              name: Corroded gear
              duration: { unit: days, value: "1" }
              modifiers:
                - { stat: ac, value: "-1" }
              cumulative: true
              only: [human, humanoid]
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 3 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "3" }
