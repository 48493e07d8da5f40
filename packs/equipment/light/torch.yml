name: Torch
type: gear
icon: torch
system:
  description: <p>A pitchy brand that lights 30 feet around for 1–2 hours, or lands a single blow for 1d4.</p>
  kind: general
  cost: 2
  weight: 1
  consumed: true
  actions:
    - name: Light
      range: { unit: self }
      duration: { unit: hours, value: 1d2 }
      outcomes:
        - { type: effect, light: "30" }
    - name: Strike
      attack: { kind: melee }
      outcomes:
        - { amount: 1d4 }
      note: One blow ruins the torch.
