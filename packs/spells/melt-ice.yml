name: Melt Ice
type: spell
icon: melting-ice-cube
system:
  levels: { magician: 1, druid: 2, pyromancer: 1 }
  description: >-
    <p>Melts up to 30 cubic feet of ice or packed snow per CA, at 30 cubic feet a round. Loose snow melts at once. A
    foe standing on the spot may make an avoidance save to get clear.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      save: { category: avoidance }
      tags: [dodge]
