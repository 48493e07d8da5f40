name: Hypnotic Pattern
type: spell
icon: abstract-024
system:
  levels: { illusionist: 2 }
  description: >-
    <p>Shifting coloured lines fill a circle 30 ft across. Up to 24 HD of creatures that can see them, lowest HD
    first, must make a sorcery save or stand and stare witlessly. This lasts while the caster keeps gesturing, and for
    1d4 rounds more.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: concentration }
      area: { shape: radius, size: "15" }
      targets: { hdBudget: "24" }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - type: effect
          conditions: [charm]
          name: Mesmerised
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
        - type: effect
          conditions: [charm]
          name: Still mesmerised
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
          duration: { unit: rounds, value: 1d4 }
          afterwards: true
      note: Victims do nothing but stare. Creatures that cannot see are immune.
