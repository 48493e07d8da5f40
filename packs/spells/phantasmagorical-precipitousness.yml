name: Phantasmagorical Precipitousness
type: spell
icon: falling
system:
  levels: { illusionist: 6 }
  description: >-
    <p>Sets an illusion of falling, sliding or rushing water over an area of up to 90 × 90 ft. It waits for a chosen
    event, such as a door opening, and the duration runs from then. For those who fail a sorcery save it is real: they
    are swept off, slide away, or take the damage of the fall that they imagine, however short the true drop.</p>
  actions:
    - name: Set and trigger
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: square, size: "90" }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: effect, name: Swept away }
      note: An imagined fall deals 1d6 for each 10 ft.
    - name: Set for later
      range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { side: self }
      tags: [illusion]
    - name: Trigger a slide or flood
      range: { unit: special }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: square, size: "90" }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: effect, name: Swept away }
      spends: "0"
    - name: Trigger a 70 ft fall
      range: { unit: special }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: square, size: "90" }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: 7d6 }
      spends: "0"
      note: For another height, use 1d6 for each 10 ft imagined.
