name: Fire Elemental (Class II)
type: monster
icon: burning-embers
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 2 }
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
  xp: 1560
  notes: <p>A pillar of white heat bows to its summoner, and the flagstones run. It is the only creature in the north
    that is never cold.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 3d6, element: fire }
            - type: effect
              name: Alight
              duration: { unit: rounds, value: 1d3 }
              tick: 1d4
              element: fire
