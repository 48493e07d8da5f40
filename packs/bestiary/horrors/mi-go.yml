name: Mi-Go
type: monster
icon: alien-bug
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 5 }
  dr: 1
  mv: 30
  moves: fly 60
  dx: 14
  ml: 8
  size: medium
  kinds: [otherworldly]
  alignment: LE
  encountered: 1d6
  treasure: Strange ores worth 2d6 × 50 gp
  terrains: [dungeon, hills, mountains]
  modifiers:
    - stat: immune
      against: [cold]
  xp: 375
  notes: <p>Pink, jointed and more fungus than flesh, it mines the high hills for a metal not found at home. It offers
    travel to the stars, though only for the brain.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pincer-pincer
    name: Pincer / pincer
    type: attack
    icon: crab-claw
    system:
      actions:
        - name: Pincer
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: buzzing-voice
    name: Buzzing Voice
    type: ability
    icon: sound-waves
    system:
      description: "<p>Twice a day: one creature within 30 feet must make a sorcery save or sleep for 1d6 turns.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [sleep, willpower, magical]
          outcomes:
            - type: effect
              name: Buzzing Voice
              conditions: [sleep]
              duration: { unit: turns, value: 1d6 }
