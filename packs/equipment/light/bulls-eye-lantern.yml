name: Bull’s-Eye Lantern
type: gear
icon: old-lantern
system:
  description: <p>Lights 15 feet around and throws a 60-foot beam, for 6 hours on a flask of oil.</p>
  kind: general
  cost: 500
  weight: 1
  fuel: lamp-oil
  actions:
    - name: Light
      range: { unit: self }
      duration: { unit: hours, value: "6" }
      outcomes:
        - { type: effect, light: "15" }
      note: It also throws a 60-foot beam.
