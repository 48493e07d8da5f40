name: Flaming Missile
type: spell
icon: fire-ray
system:
  levels: { pyromancer: 1 }
  description: >-
    <p>Darts of fire hit visible targets without fail, each for 1d4+1 fire damage (1d6+1 against undead). There is one
    dart at CA 1 and another at every odd CA after it. They may be shared among targets in range.</p>
  actions:
    - range: { unit: feet, value: "90" }
      strikes: ceil(@ca/2)
      tags: [magicMissile]
      outcomes:
        - { type: damage, amount: 1d4+1, element: fire, except: [undead] }
        - { type: damage, amount: 1d6+1, element: fire, only: [undead] }
