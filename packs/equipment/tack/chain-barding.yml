name: Chain Barding
type: gear
icon: chain-mail
system:
  description: "<p>Mail for a horse: AC 5, DR 1.</p>"
  kind: tack
  cost: 50000
  weight: 45
  modifiers:
    - { stat: ac, mode: set, value: "5" }
    - { stat: dr, value: "1" }
