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
    - name: Hurl at a Medium foe
      attack: { kind: ray, fa: "0", bands: [10, 20, 30], ignoresArmour: true }
      outcomes:
        - { amount: 1d8, element: fire }
        - type: effect
          name: Burning
          tick: 1d8
          element: fire
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a Large foe
      attack: { kind: ray, fa: "0", bonus: "2", bands: [10, 20, 30], ignoresArmour: true }
      outcomes:
        - { amount: 1d8, element: fire }
        - type: effect
          name: Burning
          tick: 1d8
          element: fire
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a Small foe
      attack: { kind: ray, fa: "0", bonus: "-2", bands: [10, 20, 30], ignoresArmour: true }
      outcomes:
        - { amount: 1d8, element: fire }
        - type: effect
          name: Burning
          tick: 1d8
          element: fire
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
    - name: Hurl at a motionless foe
      attack: { kind: ray, fa: "0", bonus: "4", bands: [10, 20, 30], ignoresArmour: true }
      outcomes:
        - { amount: 1d8, element: fire }
        - type: effect
          name: Burning
          tick: 1d8
          element: fire
          duration: { unit: rounds, value: "1" }
      note: A miss by 1 or 2 still splashes for 1d4, once.
