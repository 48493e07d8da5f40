name: Wraithshape
type: spell
icon: floating-ghost
system:
  levels: { illusionist: 3, necromancer: 3, witch: 3 }
  description: >-
    <p>The caster and gear turn to bodiless grey smoke that floats at 15 MV and slips through cracks. Only spells and
    magical weapons do the caster harm, and undead other than vampires and liches take the caster for one of themselves
    and pay no attention. The caster can attack only creatures in the same state.</p><p>It ends at will, or by @Link[spells/dispel-magic]{Dispel
    Magic}.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: 3+@ca }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [mundane] }
          conditions: [transformed]
      note: Floats at 15 MV. Can attack only incorporeal creatures.
