name: Shock Wave
type: spell
icon: wave-strike
system:
  levels: { witch: 4 }
  description: >-
    <p>A searing electromagnetic blast bursts outward from the caster. Every other creature within 30 feet takes 4d8 damage
    (sorcery save for half).</p>
  actions:
    - range: { unit: self }
      area: { shape: radius, size: "30" }
      save: { category: sorcery, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 4d8, element: force }
