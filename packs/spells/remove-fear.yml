name: Remove Fear
type: spell
icon: lion
system:
  levels: { cleric: 1 }
  description: >-
    <p>Cast beforehand, this gives one creature +4 to saves against fear for 1 turn. Cast on someone already in the grip of magical
    fear, it allows a fresh save at +2.</p><p><strong>Cause Fear</strong> (reverse) needs a touch attack. A victim who
    fails a sorcery save runs from the caster at top speed for 1 round per CA, or cowers if there is no way out. An attack on the victim
    ends it.</p>
  actions:
    - name: Embolden
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "4", against: [fear] }
    - name: Calm
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      save: { category: sorcery, onSave: other, bonus: "2" }
      tags: [willpower]
      outcomes:
        - { type: cure, "on": save, conditions: [fear] }
    - name: Cause Fear
      reverse: true
      range: { unit: touch }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [willpower, fear]
      outcomes:
        - { type: effect, conditions: [fear], endsOn: [damaged] }
      note: Even an attack that misses frees the victim.
