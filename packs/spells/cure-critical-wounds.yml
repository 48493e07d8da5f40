name: Cure Critical Wounds
type: spell
icon: life-support
system:
  levels: { cleric: 5, druid: 6 }
  description: >-
    <p>One creature regains 4d8 lost hit points.</p><p><strong>Reverse: Inflict Critical Wounds.</strong> A touch
    attack deals 4d8 damage, with no save.</p>
  actions:
    - name: Cure Critical Wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 4d8 }
    - name: Inflict Critical Wounds
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 4d8 }
