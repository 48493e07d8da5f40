name: Aboleth
type: monster
icon: angler-fish
token: { size: 3 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 4 }
  mv: 10
  moves: swim 50
  dx: 9
  ml: 10
  size: large
  kinds: [otherworldly, aquatic]
  alignment: LE
  ca: 8
  encountered: "1"
  treasure: Relics of drowned ages worth 3d6 × 200 gp
  terrains: [dungeon, river, sea]
  xp: 1125
  notes: <p>It lies in a sunless lake, remembering everything since before there were shores. The fishermen who serve
    it have begun to find air uncomfortable.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tentacle
    name: Tentacle ×3
    type: attack
    icon: curled-tentacle
    system:
      actions:
        - name: Tentacle
          strikes: "3"
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Weeping skin
              conditions: [disease]
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: con, value: "-2" }
  - slug: enslave
    name: Enslave
    type: ability
    icon: charm
    system:
      description: "<p>Three times a day: one creature within 60 feet must make a sorcery save or be its willing servant
        for 1 week.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "60" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Enslave
              conditions: [charm]
              duration: { unit: weeks, value: "1" }
  - from: spells/phantasm
    system:
      prepared: { normal: 1 }
  - from: spells/hypnotic-pattern
    system:
      prepared: { normal: 1 }
