name: Incendiary Oil
type: gear
icon: molotov
system:
  description: "<p>A flask of Greek fire to hurl (10/20/30): it burns for 1d8 in each of 2 rounds, or splashes for 1d4
    on a near miss.</p>"
  kind: general
  cost: 1750
  weight: 1
  consumed: true
  actions:
    - attack: { kind: ray, bands: [10, 20, 30] }
      tags: [grenade]
      outcomes:
        - { amount: 1d8, element: fire }
        - type: effect
          name: Burning
          tick: 1d8
          element: fire
          duration: { unit: rounds, value: "1" }
