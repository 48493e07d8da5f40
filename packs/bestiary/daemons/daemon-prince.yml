name: Dæmon Prince
type: monster
icon: diablo-skull
token: { size: 3 }
system:
  hd: "18"
  hp: { value: 81, max: 81 }
  ac: { melee: -2 }
  dr: 2
  mv: 50
  moves: fly 80
  dx: 16
  ml: 12
  size: large
  kinds: [daemon, fiery]
  alignment: CE
  undeadType: 13
  sr: 10
  ca: 12
  encountered: "1"
  treasure: "The ransom of kings: 4d6 × 1,000 gp"
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [fire, poison]
  xp: 9405
  notes: <p>It has a name, and cities have been razed to keep that name unspoken. It arrives without haste, crowned
    in smoke, and knows what you want.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s
    own.</em></p>
items:
  - slug: sword-sword
    name: Sword / sword
    type: attack
    icon: broadsword
    system:
      actions:
        - name: Sword
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 2d10 }
            - { amount: 1d8, element: fire }
  - slug: hellfire
    name: Hellfire
    type: ability
    icon: fire-ring
    system:
      description: "<p>Twice a day: 8d6 fire damage to every foe within 30 feet, halved by an avoidance save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "30" }
          targets: { side: enemies }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 8d6, element: fire }
  - slug: unveiling
    name: Unveiling
    type: ability
    icon: terror
    system:
      description: "<p>Once a day: every foe within 60 feet must make a sorcery save or flee for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "60" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Unveiling
              conditions: [fear]
              duration: { unit: rounds, value: 1d6 }
  - slug: call-vassals
    name: Call Vassals
    type: ability
    icon: daemon-pull
    system:
      description: <p>Once a day it calls 1d3 swine dæmons, which arrive after 1 round and stay for 1 turn.</p>
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          duration: { unit: turns, value: "1" }
          tags: [magical]
          outcomes:
            - { type: summon, name: Swine dæmon, slug: swine-daemon, amount: 1d3, delay: "1" }
  - from: spells/dispel-magic
    system:
      prepared: { normal: 2 }
  - from: spells/hold-monster
    system:
      prepared: { normal: 1 }
  - from: spells/finger-of-death
    system:
      prepared: { normal: 1 }
