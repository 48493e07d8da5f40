name: Enervation
type: spell
icon: life-tap
system:
  levels: { necromancer: 4, witch: 5 }
  description: >-
    <p>A black bolt drains one creature for a time unless it makes a sorcery save. The victim loses two of its own Hit
    Dice in hit points (2d10 for a fighter, 2d8 for a monster) and is at −2 on attack rolls, damage and AC. Its limbs
    are too stiff for anything faster than a walk.</p>
  actions:
    - name: Victim with d8 Hit Dice
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: damage, amount: 2d8, element: negative }
        - type: effect
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: ac, value: "-2" }
      note: "The victim cannot go faster than a walk. The drain is temporary: a survivor regains the hit points when it
        ends."
    - name: Victim with d4 Hit Dice
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: damage, amount: 2d4, element: negative }
        - type: effect
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: ac, value: "-2" }
      note: "The victim cannot go faster than a walk. The drain is temporary: a survivor regains the hit points when it
        ends."
    - name: Victim with d6 Hit Dice
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: damage, amount: 2d6, element: negative }
        - type: effect
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: ac, value: "-2" }
      note: "The victim cannot go faster than a walk. The drain is temporary: a survivor regains the hit points when it
        ends."
    - name: Victim with d10 Hit Dice
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: damage, amount: 2d10, element: negative }
        - type: effect
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: ac, value: "-2" }
      note: "The victim cannot go faster than a walk. The drain is temporary: a survivor regains the hit points when it
        ends."
    - name: Victim with d12 Hit Dice
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: damage, amount: 2d12, element: negative }
        - type: effect
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: damage, value: "-2" }
            - { stat: ac, value: "-2" }
      note: "The victim cannot go faster than a walk. The drain is temporary: a survivor regains the hit points when it
        ends."
