name: Flame Strike
type: spell
icon: flame-tunnel
system:
  levels: { cleric: 5, druid: 5, pyromancer: 5 }
  description: >-
    <p>A pillar of fire, 10 ft across and 50 ft tall, falls from above. It deals 6d8 fire damage to everyone inside
    (sorcery save for half).</p>
  actions:
    - range: { unit: feet, value: "60" }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 6d8, element: fire }
