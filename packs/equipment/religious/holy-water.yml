name: Holy Water
type: gear
icon: holy-water
system:
  description: "<p>Eight ounces of blessed water or oil to hurl (10/20/30): it sears undead and dæmons for 1d8 in each
    of 2 rounds, or splashes for 1d4 on a near miss.</p>"
  kind: religious
  cost: 1250
  weight: 0.25
  consumed: true
  actions:
    - attack: { kind: ray, bands: [10, 20, 30] }
      tags: [grenade]
      targets: { only: [undead, daemon] }
      outcomes:
        - { amount: 1d8, element: holy }
        - type: effect
          name: Seared
          tick: 1d8
          element: holy
          duration: { unit: rounds, value: "1" }
