name: Lich
type: monster
icon: skull-staff
system:
  hd: "14"
  hp: { value: 63, max: 63 }
  ac: { melee: 1 }
  mv: 30
  dx: 12
  ml: 11
  size: medium
  kinds: [undead]
  alignment: LE
  undeadType: 12
  ca: 12
  sr: 6
  encountered: "1"
  treasure: A library, and relics worth 4d6 × 500 gp
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [cold, lightning]
  xp: 5775
  notes: <p>It put off dying until the work was finished, and the work has grown. Two sparks turn in the sockets as
    it marks its place in the book.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s
    own.</em></p>
items:
  - slug: touch
    name: Touch
    type: attack
    icon: shadow-grasp
    system:
      actions:
        - name: Touch
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 2d6, element: cold }
            - type: effect
              name: Deathly cold
              conditions: [paralysis]
              duration: { unit: turns, value: 1d6 }
  - slug: deathless-majesty
    name: Deathless Majesty
    type: ability
    icon: terror
    system:
      description: "<p>Once a day: every foe within 30 feet must make a sorcery save or flee for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "30" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Deathless Majesty
              conditions: [fear]
              duration: { unit: rounds, value: 1d6 }
  - from: spells/magic-missile
    system:
      prepared: { normal: 3 }
  - from: spells/mirror-image
    system:
      prepared: { normal: 1 }
  - from: spells/web
    system:
      prepared: { normal: 1 }
  - from: spells/lightning-bolt
    system:
      prepared: { normal: 2 }
  - from: spells/dispel-magic
    system:
      prepared: { normal: 1 }
  - from: spells/fear
    system:
      prepared: { normal: 1 }
  - from: spells/animate-dead
    system:
      prepared: { normal: 1 }
  - from: spells/cloudkill
    system:
      prepared: { normal: 1 }
  - from: spells/disintegrate
    system:
      prepared: { normal: 1 }
