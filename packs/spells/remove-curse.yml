name: Remove Curse
type: spell
icon: broken-skull
system:
  levels: { magician: 4, cleric: 3, necromancer: 4, witch: 3 }
  description: >-
    <p>Lifts a curse from a creature for good. Cursed weapons, armour and other items are unaffected.</p><p><strong>Bestow
    Curse</strong> (reverse) afflicts a touched creature that fails a sorcery save, for 1 turn per CA. Choose one:</p><ul><li>−4 to attack
    rolls.</li><li>−4 to saves.</li><li>AC worse by 2.</li><li>One attribute falls to 3.</li><li>Each round, a 50% chance
    of dropping whatever is held.</li><li>Some other small affliction that the referee allows: a pig's snout, say, but
    not a whole new shape.</li></ul>
  actions:
    - name: Remove Curse
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [curse] }
        - { type: cure, slug: sleep-everlasting }
        - { type: cure, slug: magic-jar }
    - name: Bestow Curse
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "-4" }
          conditions: [curse]
      note: This curse is −4 to attack rolls.
    - name: Bestow Curse (saves)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: save, value: "-4" }
          conditions: [curse]
    - name: Bestow Curse (AC)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, value: "-2" }
          conditions: [curse]
    - name: Bestow Curse (Strength)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: str, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (Dexterity)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: dex, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (Constitution)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: con, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (Intelligence)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: int, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (Wisdom)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: wis, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (Charisma)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - type: effect
          modifiers:
            - { stat: cha, mode: cap, value: "3" }
          conditions: [curse]
    - name: Bestow Curse (other)
      reverse: true
      range: { unit: touch }
      duration: { unit: turns, value: "@ca" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [curse]
      outcomes:
        - { type: effect, conditions: [curse] }
      note: A 50% chance each round of dropping held items, or another minor affliction.
