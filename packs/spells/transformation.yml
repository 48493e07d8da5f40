name: Transformation
type: spell
icon: muscle-up
system:
  levels: { magician: 6, pyromancer: 6 }
  description: >-
    <p>The caster drinks a potion of heroic or super-heroic action and swells into a frenzied warrior, unable to cast
    spells or to stop attacking while any enemy lives.</p><ul><li>Hit points double, and damage comes off the extra ones
    first.</li><li>AC improves by 4.</li><li>FA equals level, and the melee attack rate is 3/2.</li><li>Attacks are made
    as with Strength 18: +2 to hit and +3 damage.</li></ul>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          amount: max(0, @hp)
          modifiers:
            - { stat: ac, value: "4" }
            - { stat: fa, mode: set, value: "min(12, @level)" }
            - { stat: rate, mode: set, value: "1.5", when: [melee] }
            - { stat: str, mode: set, value: "18" }
            - { stat: spellFailure, value: "100" }
          conditions: [rage]
      note: Consumes a potion of heroic or super-heroic action.
