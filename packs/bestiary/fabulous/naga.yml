name: Naga
type: monster
icon: cobra
token: { size: 2 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 4 }
  mv: 40
  moves: swim 40
  dx: 13
  ml: 9
  size: large
  kinds: [snake]
  alignment: LE
  ca: 7
  encountered: "1"
  treasure: "The shrine’s gold: 3d6 × 200 gp"
  terrains: [dungeon, ruins, river]
  modifiers:
    - stat: immune
      against: [poison]
  xp: 1575
  notes: <p>A grave human face sways on twenty feet of jewelled coil. It was set to guard a secret, and has come to
    believe that it is the secret.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-coils
    name: Bite / coils
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - { amount: 4d6, element: poison }
        - name: Coils
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Constricted
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d8
              except: [large]
          note: End the hold early if the creature dies or lets go.
  - slug: swaying-gaze
    name: Swaying Gaze
    type: ability
    icon: charm
    system:
      description: "<p>Three times a day: one creature within 30 feet must make a sorcery save or be its willing servant
        for 1d6 turns.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical, gaze]
          outcomes:
            - type: effect
              name: Swaying Gaze
              conditions: [charm]
              duration: { unit: turns, value: 1d6 }
  - from: spells/magic-missile
    system:
      prepared: { normal: 2 }
  - from: spells/hold-person
    system:
      prepared: { normal: 1 }
  - from: spells/lightning-bolt
    system:
      prepared: { normal: 1 }
