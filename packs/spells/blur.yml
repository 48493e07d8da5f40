name: Blur
type: spell
icon: invisible
system:
  levels: { illusionist: 2 }
  description: >-
    <p>The caster's outline smears. Melee and missile attacks on the caster take −2, and the caster gains +2 on device
    saves.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: 1d4+4 }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attackers, value: "-2" }
            - { stat: save, value: "2", against: [device] }
