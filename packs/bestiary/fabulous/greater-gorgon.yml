name: Greater Gorgon
type: monster
icon: medusa-head
token: { size: 2 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 3 }
  dr: 2
  mv: 40
  dx: 14
  ml: 10
  size: large
  kinds: [snake]
  alignment: LE
  sr: 5
  encountered: "1"
  treasure: A temple hoard of 4d6 × 200 gp
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [poison]
  xp: 2475
  notes: <p>She is serpent from the waist down, with scales of brass, and was worshipped once. Men know what she is,
    and still turn round when she asks.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
            - { type: kill, element: poison }
  - slug: stony-gaze
    name: Stony Gaze
    type: ability
    icon: medusa-head
    system:
      description: "<p>At will: everyone in a cone 30 feet long and 20 wide must make a transformation save or turn to
        stone.</p>"
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "30", width: "20" }
          save: { category: transformation }
          tags: [gaze, magical]
          outcomes:
            - type: effect
              name: Stony Gaze
              conditions: [petrified]
              duration: { unit: permanent }
  - slug: honeyed-call
    name: Honeyed Call
    type: ability
    icon: charm
    system:
      description: "<p>Three times a day: one creature within 60 feet must make a sorcery save or be its willing servant
        for 1d6 turns.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "60" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Honeyed Call
              conditions: [charm]
              duration: { unit: turns, value: 1d6 }
