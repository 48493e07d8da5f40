name: Death Smoke Cloud
type: spell
icon: smoking-volcano
system:
  levels: { pyromancer: 5 }
  description: >-
    <p>Scalding smoke fills a space 60 feet across and 20 high, and may reach the caster if there is too little room
    for it. In the round of casting it deals 6d6 damage. Only creatures of 5 HD or more get a sorcery save, for
    half.</p><p>It then lingers for 1 round per CA level as a @Link[spells/smoke-cloud]{Smoke Cloud}: melee in it is
    at −4, and missiles reach only 10 feet into it, also at −4.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: special }
      area: { shape: radius, size: "30" }
      save: { onSave: half, requires: "@hd>=5" }
      outcomes:
        - { type: damage, amount: 6d6, element: fire }
        - type: effect
          name: In smoke
          duration: { unit: rounds, value: "@ca" }
          on: always
          modifiers:
            - { stat: attack, value: "-4" }
      note: The attack penalty holds only in the smoke.
