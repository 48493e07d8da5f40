name: Magician’s Familiar
type: ability
icon: raven
system:
  description: <p>You can call 1 small animal of 1d3+1 hit points to serve you. While it is within 120 feet (yards outdoors) you share its sight and hearing, though poorly, add its hit points to yours, and have 1 more slot at each spell level that you can cast.</p><p>It fights only to defend itself. Its death deals you 1 damage for each of your levels, and no other will come for 1d4 months.</p>
  actions:
    - name: Bat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Bat, slug: bat }
        - type: effect
          name: Familiar
          modifiers:
            - { stat: hpMax, value: 1d3+1 }
            - { stat: slots, value: "1" }
      note: The benefits hold only within 120 feet (yards outdoors).
    - name: Cat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Cat, slug: cat }
        - type: effect
          name: Familiar
          modifiers:
            - { stat: hpMax, value: 1d3+1 }
            - { stat: slots, value: "1" }
      note: The benefits hold only within 120 feet (yards outdoors).
    - name: Owl
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Owl, slug: owl }
        - type: effect
          name: Familiar
          modifiers:
            - { stat: hpMax, value: 1d3+1 }
            - { stat: slots, value: "1" }
      note: The benefits hold only within 120 feet (yards outdoors).
    - name: Rat
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Rat, slug: rat }
        - type: effect
          name: Familiar
          modifiers:
            - { stat: hpMax, value: 1d3+1 }
            - { stat: slots, value: "1" }
      note: The benefits hold only within 120 feet (yards outdoors).
    - name: Raven
      range: { unit: self }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, amount: "1", name: Raven, slug: raven }
        - type: effect
          name: Familiar
          modifiers:
            - { stat: hpMax, value: 1d3+1 }
            - { stat: slots, value: "1" }
      note: The benefits hold only within 120 feet (yards outdoors).
    - name: The familiar dies
      range: { unit: self }
      outcomes:
        - { type: cure, slug: magicians-familiar }
        - { type: damage, amount: "@level" }
        - type: effect
          name: Cannot call a familiar
          duration: { unit: months, value: 1d4 }
