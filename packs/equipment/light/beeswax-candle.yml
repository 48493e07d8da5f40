name: Beeswax Candle
type: gear
icon: candle-light
system:
  description: <p>A clean flame that lights 5 feet around for 8 hours.</p>
  kind: general
  cost: 5
  weight: 0.25
  consumed: true
  actions:
    - name: Light
      range: { unit: self }
      duration: { unit: hours, value: "8" }
      outcomes:
        - { type: effect, light: "5" }
