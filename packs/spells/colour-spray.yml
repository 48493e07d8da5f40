name: Colour Spray
type: spell
icon: rainbow-star
system:
  levels: { illusionist: 1 }
  description: >-
    <p>A fan of colours, 20 feet long and widening from 5 feet to 20, dazzles the 1d6 creatures in it that are nearest
    the caster. Each makes a sorcery save. On a failure, one of less than 6 HD is unconscious for 2d4 rounds, and a
    stronger one is blind for 1d4 rounds. Creatures that cannot see are immune.</p><p>A blind creature loses every
    initiative and is at −4 on attack rolls, AC and saves.</p>
  actions:
    - range: { unit: feet, value: "20" }
      area: { shape: cone, size: "20", width: "20" }
      targets: { count: 1d6 }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - type: effect
          conditions: [unconscious]
          duration: { unit: rounds, value: 2d4 }
          requires: "@hd<6"
        - type: effect
          conditions: [blind]
          duration: { unit: rounds, value: 1d4 }
          requires: "@hd>=6"
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
      note: The blind and sightless are unaffected.
