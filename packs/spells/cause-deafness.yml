name: Cause Deafness
type: spell
icon: hearing-disabled
system:
  levels: { illusionist: 2, necromancer: 2, witch: 2 }
  description: >-
    <p>A creature that fails a sorcery save hears nothing until the caster relents, or until
    @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/cure-deafness]{Cure Deafness} is cast on it. A deaf
    creature is surprised 4 times in 6 and takes −2 on its own initiative, so it may act late even when its side wins.
    The referee may add other drawbacks.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: permanent }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - { type: effect, conditions: [deaf], modifiers: [{ stat: surprise, value: "-2" }] }
      note: The victim takes −2 on its own initiative.
