name: Cure Light Wounds
type: spell
icon: hand-bandage
system:
  levels: { cleric: 1, druid: 2 }
  description: >-
    <p>One creature regains 1d8 lost hit points.</p><p><strong>Reverse: Inflict Light Wounds.</strong> A touch attack
    deals 1d8 damage, with no save.</p>
  actions:
    - name: Cure Light Wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 1d8 }
    - name: Inflict Light Wounds
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 1d8 }
