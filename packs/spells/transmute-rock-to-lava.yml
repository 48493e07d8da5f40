name: Transmute Rock to Lava
type: spell
icon: lava
system:
  levels: { pyromancer: 6 }
  description: >-
    <p>Rock, earth, sand or gravel melts over as much as a 40-foot square, to a depth of 1 foot. Each round in the lava
    deals 5d6 fire damage (avoidance save for half), and movement there is 10 MV.</p><p>At the end it sets into porous
    rock. Anyone still in it must make an avoidance save or be stuck until they manage an extraordinary feat of Strength.</p><p><strong>Transmute
    Lava to Rock</strong> (reverse) solidifies 1,000 cubic feet of lava per CA.</p>
  actions:
    - name: Transmute Rock to Lava
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: square, size: "40" }
      save: { category: avoidance, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 5d6, element: fire }
        - type: effect
          name: In lava
          "on": always
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
        - { type: effect, to: self, "on": always }
    - name: Another round in the lava
      range: { unit: special }
      save: { category: avoidance, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 5d6, element: fire }
        - type: effect
          name: In lava
          "on": always
          duration: { unit: rounds, value: "1" }
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
      spends: "0"
    - name: The lava sets
      range: { unit: special }
      duration: { unit: special }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: effect, name: Set in rock, conditions: [restrain] }
      spends: "0"
      note: An extraordinary feat of Strength breaks free.
    - name: Transmute Lava to Rock
      reverse: true
      range: { unit: feet, value: "60" }
      duration: { unit: permanent }
      targets: { side: self }
