name: Smoke Cloud
type: spell
icon: smoke-bomb
system:
  levels: { pyromancer: 1 }
  description: >-
    <p>Thick smoke fills 8,000 cubic feet, such as a 20-foot cube or 80 feet of a 10-foot passage, stinging eyes and throats.
    Melee inside it is at −4. Missiles are at −4 up to 10 feet in, and cannot be aimed any deeper.</p><p>A caster may
    spread it outward from where they stand, staying clear of it until they move.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: 1d6+4 }
      area: { shape: square, size: "20" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "-4", when: [melee] }
            - { stat: attackers, value: "-4", against: [missile] }
      note: Holds only inside the smoke. Missiles cannot be aimed more than 10 feet into it.
