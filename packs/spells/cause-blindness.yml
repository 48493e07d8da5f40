name: Cause Blindness
type: spell
icon: blindfold
system:
  levels: { illusionist: 2, necromancer: 2, witch: 2 }
  description: >-
    <p>A creature that fails a sorcery save sees only grey until the caster relents, or until
    @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/cure-blindness]{Cure Blindness} is cast on it. A blind
    creature loses every initiative and is at −4 on attack rolls, AC and saves.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
      note: The blinded always lose initiative.
