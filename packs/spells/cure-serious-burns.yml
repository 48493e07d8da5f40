name: Cure Serious Burns
type: spell
icon: burning-passion
system:
  levels: { pyromancer: 4 }
  description: >-
    <p>One creature regains 3d8 hit points lost to fire, heat, acid or electricity. Other wounds are not
    helped.</p><p><strong>Reverse: Inflict Serious Burns.</strong> A touch attack burns for 3d8 damage, with no
    save.</p>
  actions:
    - name: Cure Serious Burns
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 3d8 }
      note: Heals only damage from fire, heat, acid or electricity.
    - name: Inflict Serious Burns
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 3d8, element: fire }
