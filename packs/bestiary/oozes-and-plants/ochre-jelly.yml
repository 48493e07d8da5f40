name: Ochre Jelly
type: monster
icon: jelly
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 8 }
  mv: 10
  moves: climb 10
  dx: 2
  ml: 12
  size: large
  kinds: [ooze, mindless]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, acid, lightning]
    - stat: resist
      against: [blow]
  xp: 300
  notes:
    <p>It comes under the door like spilt yolk, and gathers itself on the other side. It wants only the soft parts.</p>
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
          save: { category: avoidance }
          outcomes:
            - { amount: 2d4, element: acid }
            - type: effect
              name: Engulfed
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d4
              element: acid
              except: [large]
          note: End the hold early if the creature dies or lets go.
