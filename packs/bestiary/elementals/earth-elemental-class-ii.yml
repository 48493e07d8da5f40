name: Earth Elemental (Class II)
type: monster
icon: golem-head
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 2 }
  dr: 2
  mv: 20
  moves: burrow 20
  dx: 4
  ml: 10
  size: large
  kinds: [elemental]
  alignment: N
  encountered: "1"
  treasure: Raw gems worth 120 gp
  terrains: [dungeon, hills, mountains]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [poison, sleep]
  xp: 1950
  notes: <p>A crag walks down from the ridge, trailing roots and badger setts. Gates are a matter of indifference to
    it.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 3d6+4 }
  - slug: tremor
    name: Tremor
    type: ability
    icon: earth-crack
    system:
      description: "<p>Twice a day: every foe within 30 feet must make an avoidance save or be thrown down for 1 round.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "30" }
          targets: { side: enemies }
          save: { category: avoidance }
          tags: [dodge, magical]
          outcomes:
            - type: effect
              name: Tremor
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
