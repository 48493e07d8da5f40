name: Cure Serious Wounds
type: spell
icon: heart-plus
system:
  levels: { cleric: 4, druid: 4 }
  description: >-
    <p>One creature regains 3d8 lost hit points.</p><p><strong>Reverse: Inflict Serious Wounds.</strong> A touch
    attack deals 3d8 damage, with no save.</p>
  actions:
    - name: Cure Serious Wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 3d8 }
    - name: Inflict Serious Wounds
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 3d8 }
