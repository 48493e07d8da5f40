name: Charm Person
type: spell
icon: heart-inside
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>A human, humanoid or giant that fails a sorcery save takes the caster for a dear friend, and defends them.
    Given a shared language, it does what the caster proposes unless that is flatly against its nature.</p><p>The
    victim saves again every hour with Intelligence 13–18, every day with 9–12, and every week with 3–8.
    @Link[spells/dispel-magic]{Dispel Magic} also ends the charm.</p>
  actions:
    - name: Charm
      range: { unit: feet, value: "120" }
      duration: { unit: special }
      targets: { count: "1", only: [human, humanoid] }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
    - name: Save again
      range: { unit: special }
      targets: { count: "1" }
      save: { onSave: other }
      tags: [willpower, charm]
      outcomes:
        - { type: cure, slug: charm-person, on: save }
      spends: "0"
