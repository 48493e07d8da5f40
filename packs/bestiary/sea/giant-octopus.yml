name: Giant Octopus
type: monster
icon: octopus
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 7 }
  mv: 10
  moves: swim 40
  dx: 15
  ml: 8
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: "1"
  treasure: Wreck salvage worth 2d6 × 20 gp
  terrains: [sea]
  xp: 560
  notes:
    <p>It keeps a garden of skulls and bottles before its cave. It can work a hatch from either side.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: arm-beak
    name: Arm ×4 / beak
    type: attack
    icon: suckered-tentacle
    system:
      actions:
        - name: Arm
          strikes: "4"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Entwined
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d3
              except: [large]
          note: End the hold early if the creature dies or lets go.
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
  - slug: ink-cloud
    name: Ink Cloud
    type: ability
    icon: ink-swirl
    system:
      description: "<p>Once a day: every foe within 20 feet must make an avoidance save or be blind for 1d4 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "20" }
          targets: { side: enemies }
          save: { category: avoidance }
          outcomes:
            - type: effect
              name: Ink Cloud
              conditions: [blind]
              duration: { unit: rounds, value: 1d4 }
