name: Sanctuary from Animals
type: spell
icon: paw-print
system:
  levels: { druid: 1 }
  description: >-
    <p>A @Link[spells/sanctuary]{Sanctuary} that works only on ordinary animals: each one that fails a sorcery save pays
    the caster no heed. Any hostile act by the caster ends it. An animal's area attack aimed at a nearby ally still catches
    the caster.</p>
  actions:
    - name: Sanctuary from Animals
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: effect, endsOn: [attacking] }
      note: Animals must save to take notice.
    - name: Animal's save
      range: { unit: special }
      duration: { unit: turns, value: "1" }
      targets: { only: [animal] }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Ignores the caster }
      spends: "0"
      note: Ends with the sanctuary.
