name: Inoculate
type: spell
icon: caduceus
system:
  levels: { cleric: 5, witch: 5 }
  description: >-
    <p>While within a mile of the caster, one creature is immune to poison and disease. With proper rest, its natural
    healing is also doubled.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "24" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [poison, disease] }
      note: Holds only within a mile of the caster. Natural healing is doubled.
