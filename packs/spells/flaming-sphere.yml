name: Flaming Sphere
type: spell
icon: burning-round-shot
system:
  levels: { magician: 2, druid: 2, pyromancer: 2 }
  description: >-
    <p>A ball of fire 6 ft across rolls at MV 10 wherever the caster points, clearing obstacles up to 5 ft high and
    igniting what will burn. A creature that it meets takes 2d4 fire damage; a sorcery save negates. It moves only
    while the caster concentrates and points, and otherwise burns where it stands.</p>
  actions:
    - name: Conjure the sphere
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: radius, size: "3" }
      save: {}
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 2d4, element: fire }
    - name: Roll it onward
      range: { unit: special }
      area: { shape: radius, size: "3" }
      save: {}
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 2d4, element: fire }
      spends: "0"
