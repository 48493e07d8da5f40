name: Vampire
type: monster
icon: vampire-dracula
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 2 }
  mv: 50
  moves: fly 50 as a bat, climb 30
  dx: 17
  ml: 10
  size: medium
  kinds: [undead]
  alignment: CE
  undeadType: 11
  encountered: "1"
  treasure: An estate, and jewels worth 4d6 × 200 gp
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 1925
  notes: <p>In a land where night lasts a year, it has become a person of consequence. It is a charming host, and its
    guests grow less each evening. Sunlight or a stake through the heart destroys it.</p> <p><em>The rule books give
    its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - { type: drain, amount: "2", element: negative, only: [living] }
  - slug: commanding-gaze
    name: Commanding Gaze
    type: ability
    icon: charm
    system:
      description: "<p>At will: one creature within 30 feet must make a sorcery save at −1 or be its willing servant for
        1 day.</p>"
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery, bonus: "-1" }
          tags: [charm, willpower, magical, gaze]
          outcomes:
            - type: effect
              name: Commanding Gaze
              conditions: [charm]
              duration: { unit: days, value: "1" }
  - slug: regeneration
    name: Regeneration
    type: ability
    icon: regeneration
    system:
      description: "<p>While it lives, it regains 2 hit points a round. Holy water stops that for 1 turn. Sunlight does too, at the referee’s word.</p>"
      modifiers:
        - { stat: regeneration, value: "2" }
        - { stat: regeneration, mode: cap, value: "0", against: [holy] }
  - slug: children-of-the-night
    name: Children of the Night
    type: ability
    icon: wolf-howl
    system:
      description: <p>Once a day it calls 2d4 wolves, which arrive after 1 round and stay for 1 turn.</p>
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          duration: { unit: turns, value: "1" }
          tags: [magical]
          outcomes:
            - { type: summon, name: Wolf, slug: wolf, amount: 2d4, delay: "1" }
