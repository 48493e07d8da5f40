name: Cure Light Burns
type: spell
icon: bandage-roll
system:
  levels: { pyromancer: 2 }
  description: >-
    <p>One creature regains 1d8 hit points lost to fire, heat, acid or electricity. Other wounds are not
    helped.</p><p><strong>Reverse: Inflict Light Burns.</strong> A touch attack burns for 1d8 damage, with no
    save.</p>
  actions:
    - name: Cure Light Burns
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 1d8 }
      note: Heals only damage from fire, heat, acid or electricity.
    - name: Inflict Light Burns
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 1d8, element: fire }
