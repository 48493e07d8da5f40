name: Advanced Hypnotism
type: spell
icon: spiral-bloom
system:
  levels: { illusionist: 5 }
  description: >-
    <p>One creature makes a sorcery save, at +1 to +3 (the referee's choice) if it is hostile or aggressive. On a
    failure it unknowingly carries a buried @Link[spells/suggestion]{Suggestion}.</p><p>The caster names a trigger,
    either a sight or a spoken word, which the referee must approve. The suggestion wakes when the trigger occurs,
    even years later, and the spell is over once the victim has acted on it.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: special }
      targets: { count: "1" }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, name: Buried suggestion }
      note: A hostile or aggressive target saves at +1 to +3.
