name: Controlled Blast Fireball
type: spell
icon: fire-bomb
system:
  levels: { magician: 6, pyromancer: 4 }
  description: >-
    <p>A ball of fire 40 feet across deals 1d6 damage per CA level, halved by a sorcery save. The caster may shrink it
    to 30, 20 or 10 feet across at full strength, or widen it to as much as 80 feet, giving up one die for each 10
    feet added.</p>
  actions:
    - name: 40 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "20" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: fire }
    - name: 10 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: fire }
    - name: 20 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: fire }
    - name: 30 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "15" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: fire }
    - name: 50 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "25" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(0, @ca-1))d6", element: fire }
    - name: 60 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "30" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(0, @ca-2))d6", element: fire }
    - name: 70 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "35" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(0, @ca-3))d6", element: fire }
    - name: 80 feet across
      range: { unit: feet, value: "240" }
      area: { shape: radius, size: "40" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(0, @ca-4))d6", element: fire }
