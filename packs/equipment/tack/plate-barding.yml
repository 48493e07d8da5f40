name: Plate Barding
type: gear
icon: breastplate
system:
  description: "<p>Steel plates for a horse: AC 3, DR 2.</p>"
  kind: tack
  cost: 100000
  weight: 65
  modifiers:
    - { stat: ac, mode: set, value: "3" }
    - { stat: dr, value: "2" }
