name: Black Pudding
type: monster
icon: dripping-goo
token: { size: 2 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 8 }
  mv: 20
  moves: climb 20
  dx: 3
  ml: 12
  size: large
  kinds: [ooze, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [dungeon]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, cold, acid, poison]
    - stat: resist
      against: [blow]
  xp: 900
  notes:
    <p>The dark at the end of the passage is wet, and nearer than it was. It leaves the stones wonderfully clean.</p>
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
          outcomes:
            - { amount: 3d6, element: acid }
            - type: effect
              name: Dissolving
              duration: { unit: rounds, value: 1d3 }
              tick: 1d4
              element: acid
