name: Cure Moderate Wounds
type: spell
icon: healing
system:
  levels: { cleric: 2, druid: 3 }
  description: >-
    <p>One creature regains 2d8 lost hit points.</p><p><strong>Reverse: Inflict Moderate Wounds.</strong> A touch
    attack deals 2d8 damage, with no save.</p>
  actions:
    - name: Cure Moderate Wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 2d8 }
    - name: Inflict Moderate Wounds
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 2d8 }
