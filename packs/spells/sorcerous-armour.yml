name: Sorcerous Armour
type: spell
icon: armor-vest
system:
  levels: { magician: 1, pyromancer: 1 }
  description: >-
    <p>A field of force gives an unarmoured recipient AC 7, or improves a natural AC of 7 or better by 1. It does nothing
    for someone in armour, and combines with no AC-improving device except a cloak or scarab of protection.</p><p>It holds
    until dispelled, or until the damage taken adds up to 10 + CA.</p>
  actions:
    - name: Sorcerous Armour
      range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, mode: set, value: "7", when: [unarmoured] }
          endsAfter: { unit: points, amount: 10+@ca }
    - name: Natural AC 7 or better
      range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, value: "1", when: [unarmoured] }
          endsAfter: { unit: points, amount: 10+@ca }
