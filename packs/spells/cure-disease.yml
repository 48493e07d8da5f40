name: Cure Disease
type: spell
icon: caduceus
system:
  levels: { cleric: 3, druid: 3, necromancer: 3, witch: 3 }
  description: >-
    <p>Almost any disease is cured, and its effects are gone within 1d6 rounds.</p><p><strong>Reverse: Inflict
    Disease.</strong> A creature that is touched and fails a sorcery save falls ill in 1d6 turns. It then loses 1 hit
    point a turn, down to a tenth of its usual total, and 1 Strength an hour, down to a third. After three weeks
    uncured it also loses 1 Constitution a day, down to a third. Left untreated, it will probably be dead within a
    year.</p>
  actions:
    - name: Cure Disease
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [disease] }
        - { type: cure, conditions: [lycanthropy], requires: "@ca >= 9" }
    - name: Inflict Disease
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [disease]
      outcomes:
        - { type: effect, conditions: [disease] }
      note: The wasting begins in 1d6 turns, at 1 hit point a turn and 1 Strength an hour.
