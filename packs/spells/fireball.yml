name: Fireball
type: spell
icon: fireball
system:
  levels: { magician: 3, pyromancer: 3 }
  description: >-
    <p>A missile bursts into a globe of flame 40 ft across, dealing 1d6 fire damage per CA to everyone inside (sorcery
    save for half). The flames always fill about 33,500 cubic feet, so they reach farther in a confined space.</p>
  actions:
    - range: { unit: feet, value: "240" }
      area: { shape: radius, size: "20" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: fire }
