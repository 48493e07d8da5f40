name: Mass Suggestion
type: spell
icon: public-speaker
system:
  levels: { illusionist: 6 }
  description: >-
    <p>Up to one chosen creature per CA must make a sorcery save or carry out a simple suggestion of one or two
    sentences. A lone target saves at −4. Targets must share a language with the caster. A plainly self-destructive
    suggestion breaks the spell on 5 in 6. In other ways it works as @Link[spells/suggestion]{Suggestion}.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "@ca" }
      targets: { count: "@ca" }
      save: { bonus: -4*(@targets=1) }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
