name: Hypnotism
type: spell
icon: spiral-bloom
system:
  levels: { illusionist: 1, witch: 2 }
  description: >-
    <p>The caster chooses 1d6 creatures, each of which is hypnotised unless it makes a sorcery save. The referee gives
    hostile or aggressive ones +1 to +3. At any time before the spell ends, the caster may give those hypnotised a
    @Link[spells/suggestion]{Suggestion}, which ends when this spell does.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      targets: { count: 1d6 }
      save: {}
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
      note: Hostile or aggressive creatures save at +1 to +3.
