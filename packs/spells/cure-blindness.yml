name: Cure Blindness
type: spell
icon: eyeball
system:
  levels: { cleric: 3 }
  description: >-
    <p>Sight returns after almost any kind of blindness, provided that the eyes are still
    there.</p><p><strong>Reverse: Inflict Blindness.</strong> The creature touched is blinded unless it makes a
    sorcery save. A blind creature loses every initiative and is at −4 on attack rolls, AC and saves.</p>
  actions:
    - name: Cure Blindness
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [blind] }
    - name: Inflict Blindness
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      outcomes:
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
      note: The blinded always lose initiative.
