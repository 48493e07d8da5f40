name: Magic Missile
type: spell
icon: missile-swarm
system:
  levels: { magician: 1 }
  description: >-
    <p>Glowing arrows hit visible targets without fail, each for 1d4+1 damage. There is one arrow at CA 1 and another
    at every odd CA after it. They may be shared among targets in range.</p>
  actions:
    - range: { unit: feet, value: "150" }
      strikes: ceil(@ca/2)
      tags: [magicMissile]
      outcomes:
        - { type: damage, amount: 1d4+1, element: force }
