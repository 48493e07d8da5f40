name: Earth Elemental (Class III)
type: monster
icon: falling-rocks
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 1 }
  dr: 2
  mv: 20
  moves: burrow 20
  dx: 4
  ml: 10
  size: large
  kinds: [elemental]
  alignment: N
  encountered: "1"
  treasure: Raw gems worth 160 gp
  terrains: [dungeon, hills, mountains]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
  xp: 3400
  notes:
    <p>There is an old fort on its back, of which it has never been aware. Each step changes the course of a stream.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist
    name: Fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 4d6+4 }
  - slug: tremor
    name: Tremor
    type: ability
    icon: earth-crack
    system:
      description: "<p>Twice a day: every foe within 40 feet must make an avoidance save or be thrown down for 1 round.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "40" }
          targets: { side: enemies }
          save: { category: avoidance }
          tags: [dodge, magical]
          outcomes:
            - type: effect
              name: Tremor
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
