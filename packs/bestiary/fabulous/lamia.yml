name: Lamia
type: monster
icon: woman-elf-face
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 4 }
  mv: 50
  dx: 15
  ml: 9
  size: large
  kinds: [snake]
  alignment: CE
  ca: 6
  encountered: "1"
  treasure: Travellers’ jewels worth 3d6 × 100 gp
  terrains: [ruins, desert]
  xp: 900
  notes: <p>A lady waits at a window in the ruined city, with a lamp and wine. The sill hides the rest of her. Each
    caress leaves her guest a little more foolish.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw
    name: Claw / claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Besotted
              duration: { unit: days, value: "1" }
              modifiers:
                - { stat: wis, value: "-2" }
              only: [living]
              cumulative: true
  - slug: beguilement
    name: Beguilement
    type: ability
    icon: charm
    system:
      description: "<p>Three times a day: one creature within 60 feet must make a sorcery save or be its willing servant
        for 1 day.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "60" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Beguilement
              conditions: [charm]
              duration: { unit: days, value: "1" }
  - from: spells/mirror-image
    system:
      prepared: { normal: 1 }
  - from: spells/suggestion
    system:
      prepared: { normal: 1 }
