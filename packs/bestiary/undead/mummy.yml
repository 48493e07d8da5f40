name: Mummy
type: monster
icon: mummy-head
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 4 }
  mv: 20
  dx: 7
  ml: 12
  size: medium
  kinds: [undead]
  alignment: LE
  undeadType: 8
  encountered: 1d3
  treasure: Funeral jewels worth 3d6 × 100 gp
  terrains: [dungeon, ruins, desert]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: vulnerable
      against: [fire]
  xp: 525
  notes: <p>It smells of cedar and bitumen, and wears a calm gold face. Those it strikes dry out slowly from within.</p>
    <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: fist
    name: Fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Tomb rot
              conditions: [disease]
              duration: { unit: permanent }
              modifiers:
                - { stat: con, value: "-2" }
                - { stat: attack, value: "-1" }
  - slug: ancient-dread
    name: Ancient Dread
    type: ability
    icon: terror
    system:
      description: "<p>Once a day: every foe within 20 feet must make a sorcery save or stand frozen for 1d3 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "20" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Ancient Dread
              conditions: [paralysis]
              duration: { unit: rounds, value: 1d3 }
