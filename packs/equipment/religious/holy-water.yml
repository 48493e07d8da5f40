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
    - name: Hurl at a Medium foe
      attack: { kind: ray, fa: "0", bands: [10, 20, 30], ignoresArmour: true }
      targets: { only: [undead, daemon] }
      outcomes:
        - { amount: 1d8, element: holy }
        - type: effect
          name: Seared
          tick: 1d8
          element: holy
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a Large foe
      attack: { kind: ray, fa: "0", bonus: "2", bands: [10, 20, 30], ignoresArmour: true }
      targets: { only: [undead, daemon] }
      outcomes:
        - { amount: 1d8, element: holy }
        - type: effect
          name: Seared
          tick: 1d8
          element: holy
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a Small foe
      attack: { kind: ray, fa: "0", bonus: "-2", bands: [10, 20, 30], ignoresArmour: true }
      targets: { only: [undead, daemon] }
      outcomes:
        - { amount: 1d8, element: holy }
        - type: effect
          name: Seared
          tick: 1d8
          element: holy
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a motionless foe
      attack: { kind: ray, fa: "0", bonus: "4", bands: [10, 20, 30], ignoresArmour: true }
      targets: { only: [undead, daemon] }
      outcomes:
        - { amount: 1d8, element: holy }
        - type: effect
          name: Seared
          tick: 1d8
          element: holy
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
