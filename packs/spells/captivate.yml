name: Captivate
type: spell
icon: lovers
system:
  levels: { illusionist: 2 }
  description: >-
    <p>A creature that fails a sorcery save finds the caster wonderful, and trusts, follows and obeys them. At every
    new request it rolls 3d6, adding +1 to +3 (the referee's choice) if the request is unreasonable or dangerous. A
    total above the caster's Charisma breaks the spell, and the furious victim attacks the caster at +2 to hit and
    damage.</p><p>An ordinary animal follows for 1d4 days. If it is tameable and has been fed and well treated, it
    then stays as a loyal companion on a 3d6 roll no higher than the caster's Charisma, though it resents other animal
    companions.</p>
  actions:
    - name: Captivate
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { count: "1" }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm], except: [animal] }
        - { type: effect, conditions: [charm], only: [animal], duration: { unit: days, value: 1d4 } }
    - name: Make a request
      range: { unit: feet, value: "10" }
      targets: { count: "1" }
      check: { dice: 3d6, chance: "@cha", success: The victim stays captivated. }
      spends: "0"
      note: Add +1 to +3 to the roll for an unreasonable or dangerous request.
    - name: The spell breaks
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { count: "1" }
      outcomes:
        - { type: cure, slug: captivate }
        - type: effect
          name: Fury at the caster
          modifiers:
            - { stat: attack, value: "2" }
            - { stat: damage, value: "2" }
      spends: "0"
      note: The bonuses apply against the caster only.
