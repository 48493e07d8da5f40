name: Scale Barding
type: gear
icon: scale-mail
system:
  description: "<p>Lapped scales for a horse: AC 6, DR 1.</p>"
  kind: tack
  cost: 30000
  weight: 45
  modifiers:
    - { stat: ac, mode: set, value: "6" }
    - { stat: dr, value: "1" }
