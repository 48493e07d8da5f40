name: Hooded Lantern
type: gear
icon: lantern-flame
system:
  description: <p>Lights 30 feet around for 6 hours on a flask of oil.</p>
  kind: general
  cost: 350
  weight: 1
  fuel: lamp-oil
  actions:
    - name: Light
      range: { unit: self }
      duration: { unit: hours, value: "6" }
      outcomes:
        - { type: effect, light: "30" }
