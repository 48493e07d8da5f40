name: Blinding Light
type: spell
icon: sun-radiations
system:
  levels: { illusionist: 4, pyromancer: 3 }
  description: >-
    <p>White light flares in a sphere 20 feet across. Creatures inside with open eyes make a sorcery save or are
    blinded: for good at 3 HD or less, for 2d4 rounds at 4–6 HD, and for 1d4+1 rounds at 7 HD or more. A blind
    creature loses every initiative and is at −4 on attack rolls, AC and saves.</p><p>Those who save, and onlookers
    outside the sphere, see spots for 1d6 turns, with whatever results the referee thinks fit.</p>
  actions:
    - range: { unit: feet, value: "90" }
      area: { shape: radius, size: "10" }
      save: { onSave: other }
      outcomes:
        - type: effect
          conditions: [blind]
          duration: { unit: permanent }
          requires: "@hd<4"
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
        - type: effect
          conditions: [blind]
          duration: { unit: rounds, value: 2d4 }
          requires: (@hd>=4)*(@hd<7)
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
        - type: effect
          conditions: [blind]
          duration: { unit: rounds, value: 1d4+1 }
          requires: "@hd>=7"
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
        - { type: effect, name: Seeing spots, duration: { unit: turns, value: 1d6 }, on: save }
      note: Creatures with closed eyes are unaffected. The blinded always lose initiative.
