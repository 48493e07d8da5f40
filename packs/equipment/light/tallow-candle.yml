name: Tallow Candle
type: gear
icon: candle-flame
system:
  description: <p>A smoky flame that lights 5 feet around for 2 hours.</p>
  kind: general
  cost: 1
  weight: 0.25
  consumed: true
  actions:
    - name: Light
      range: { unit: self }
      duration: { unit: hours, value: "2" }
      outcomes:
        - { type: effect, light: "5" }
