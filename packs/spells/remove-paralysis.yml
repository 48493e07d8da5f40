name: Remove Paralysis
type: spell
icon: breaking-chain
system:
  levels: { cleric: 3, witch: 3 }
  description: >-
    <p>Frees one creature from @Link[spells/ghoul-touch]{Ghoul Touch}, @Link[spells/paralyze]{Paralyze}, @Link[spells/hold-person]{Hold
    Person} or a similar spell.</p><p><strong>Cause Paralysis</strong> (reverse) makes one creature within 30 feet go limp and immobile for 1 turn per CA unless it makes a death save.</p>
  actions:
    - name: Remove Paralysis
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [paralysis] }
    - name: Cause Paralysis
      reverse: true
      range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      save: { category: death }
      tags: [paralysis]
      outcomes:
        - { type: effect, conditions: [paralysis] }
