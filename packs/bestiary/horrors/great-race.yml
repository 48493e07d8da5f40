name: One of the Great Race
type: monster
icon: spiral-shell
token: { size: 2 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 4 }
  mv: 20
  dx: 9
  ml: 9
  size: large
  kinds: [otherworldly]
  alignment: N
  sr: 7
  encountered: 1d3
  treasure: Metal-leaved books worth 3d6 × 200 gp
  terrains: [dungeon, ruins, desert]
  xp: 1375
  notes: <p>A ten-foot cone glides between the shelves, clicking its claws in thought. It has been a king, a beetle
    and, for five years that you cannot recall, you.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d10 }
  - slug: lightning-engine
    name: Lightning Engine
    type: ability
    icon: lightning-arc
    system:
      description: "<p>Three times a day: 5d6 lightning damage to everyone in a 90-foot line, halved by an avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: line, size: "90", width: "5" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 5d6, element: lightning }
  - slug: borrow-mind
    name: Borrow Mind
    type: ability
    icon: brain-tentacle
    system:
      description: "<p>Once a day: one creature within 60 feet must make a sorcery save or stand vacant for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: feet, value: "60" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [willpower, magical]
          outcomes:
            - type: effect
              name: Borrow Mind
              conditions: [feeblemind, stun]
              duration: { unit: rounds, value: 1d6 }
