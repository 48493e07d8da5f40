name: Allay Exhaustion
type: spell
icon: tired-eye
system:
  levels: { illusionist: 3 }
  description: >-
    <p>An illusion of vigour lets an exhausted creature go on without sleep, as if it had passed an extraordinary feat
    of Constitution, and restores half of the hit points that it has lost. An unwilling creature resists with a
    sorcery save.</p><p>When the spell ends, the recipient loses those hit points again and 1d6 more; the 1d6 is lost
    even if real healing came in between. It must then rest for 12 turns or be at −4 on attack rolls, damage and
    saves.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "1" }
      targets: { side: allies, count: "1", willing: true }
      save: { category: sorcery }
      tags: [willpower, illusion]
      outcomes:
        - { type: effect, name: False vigour }
        - type: effect
          name: Vigour fades
          afterwards: true
          duration: { unit: rounds, value: "1" }
          tick: floor(@lost/2)+1d6
        - type: effect
          name: Needs rest
          afterwards: true
          duration: { unit: turns, value: "12" }
          modifiers:
            - { stat: attack, value: "-4" }
            - { stat: damage, value: "-4" }
            - { stat: save, value: "-4" }
        - { type: heal, amount: floor(@lost/2) }
      note: The penalties afterwards go on until the recipient has rested for 12 turns.
