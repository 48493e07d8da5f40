name: Fire Elemental (Class III)
type: monster
icon: wildfires
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 1 }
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
  xp: 2720
  notes: <p>It is a burning city with no city inside. For a night the dying sun has a rival.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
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
            - { amount: 4d6, element: fire }
            - type: effect
              name: Alight
              duration: { unit: rounds, value: 1d3 }
              tick: 1d4
              element: fire
