name: Lightning Bolt
type: spell
icon: lightning-branches
system:
  levels: { magician: 3, necromancer: 3 }
  description: >-
    <p>A bolt 5 ft wide and 60 ft long leaves the caster's hands and always travels a full 180 ft. Everyone in its
    path takes 1d6 lightning damage per CA (sorcery save for half). It rebounds from walls and other solid surfaces to
    finish its distance, and so may hit creatures again, with a new save, or hit the caster.</p>
  actions:
    - name: Lightning Bolt
      range: { unit: feet, value: "180" }
      area: { shape: line, size: "180", width: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: lightning }
      note: The bolt runs 180 ft from the caster, rebounding from walls.
    - name: Rebound
      range: { unit: feet, value: "180" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: lightning }
      spends: "0"
