name: Leather Barding
type: gear
icon: leather-armor
system:
  description: "<p>Hide or quilting for a horse: AC 6.</p>"
  kind: tack
  cost: 7500
  weight: 30
  modifiers:
    - { stat: ac, mode: set, value: "6" }
