name: Succubus
type: monster
icon: female-vampire
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 3 }
  mv: 40
  moves: fly 60
  dx: 16
  ml: 8
  size: medium
  kinds: [daemon]
  alignment: CE
  undeadType: 13
  sr: 6
  ca: 6
  encountered: "1"
  treasure: Lovers’ gifts worth 3d6 × 100 gp
  terrains: [ruins, city]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 735
  notes: <p>It has the face that you have been trying to forget. Its lovers waste away smiling, and fight anyone who
    tries to save them.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4, element: negative }
            - { type: drain, amount: "1", element: negative, only: [living] }
  - slug: beguilement
    name: Beguilement
    type: ability
    icon: charm
    system:
      description: "<p>Three times a day: one creature within 30 feet must make a sorcery save at −2 or be its willing
        servant for 1 day.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery, bonus: "-2" }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Beguilement
              conditions: [charm]
              duration: { unit: days, value: "1" }
  - from: spells/disguise-self
    system:
      prepared: { normal: 1 }
  - from: spells/suggestion
    system:
      prepared: { normal: 1 }
