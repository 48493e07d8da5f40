name: Kraken
type: monster
icon: kraken-tentacle
token: { size: 4 }
system:
  hd: "20"
  hp: { value: 90, max: 90 }
  ac: { melee: 3 }
  dr: 3
  mv: 0
  moves: swim 50
  dx: 12
  ml: 11
  size: large
  kinds: [aquatic]
  alignment: CE
  sr: 5
  encountered: "1"
  treasure: The cargoes of a hundred ships
  terrains: [sea]
  modifiers:
    - stat: resist
      against: [cold, lightning]
  xp: 7350
  notes: <p>Charts mark it as a shoal, never twice in the same place. It dreams in another world, and feeds in this
    one.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: arm-beak
    name: Arm ×6 / beak
    type: attack
    icon: suckered-tentacle
    system:
      actions:
        - name: Arm
          strikes: "6"
          attack: { kind: melee }
          tags: [magical]
          save: { category: avoidance }
          outcomes:
            - { amount: 1d10 }
            - type: effect
              name: Entwined
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d8
          note: End the hold early if the creature dies or lets go.
        - name: Beak
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 4d6 }
  - slug: maelstrom
    name: Maelstrom
    type: ability
    icon: big-wave
    system:
      description: "<p>Once a day: 6d6 damage to every foe within 60 feet, halved by an avoidance save.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "60" }
          targets: { side: enemies }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 6d6 }
