name: Fire Elemental (Class I)
type: monster
icon: flame
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 3 }
  mv: 50
  dx: 15
  ml: 10
  size: large
  kinds: [elemental, fiery]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [dungeon, mountains, desert]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [fire, poison, sleep]
    - stat: vulnerable
      against: [cold]
  xp: 720
  notes: <p>A flame steps off the brazier and keeps growing. It looks round the room as a guest looks at a table.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: flame
    name: Flame
    type: attack
    icon: flame
    system:
      actions:
        - name: Flame
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 2d6, element: fire }
            - type: effect
              name: Alight
              duration: { unit: rounds, value: 1d3 }
              tick: 1d4
              element: fire
