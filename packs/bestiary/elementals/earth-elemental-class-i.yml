name: Earth Elemental (Class I)
type: monster
icon: stone-pile
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 3 }
  dr: 2
  mv: 20
  moves: burrow 20
  dx: 4
  ml: 10
  size: large
  kinds: [elemental]
  alignment: N
  encountered: "1"
  treasure: Raw gems worth 80 gp
  terrains: [dungeon, hills, mountains]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
  xp: 900
  notes:
    <p>The floor humps up and finds that it has shoulders. It does everything slowly and only once.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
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
            - { amount: 2d6+4 }
  - slug: tremor
    name: Tremor
    type: ability
    icon: earth-crack
    system:
      description: "<p>Twice a day: every foe within 20 feet must make an avoidance save or be thrown down for 1 round.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "20" }
          targets: { side: enemies }
          save: { category: avoidance }
          tags: [dodge, magical]
          outcomes:
            - type: effect
              name: Tremor
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
