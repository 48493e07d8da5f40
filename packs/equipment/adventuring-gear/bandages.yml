name: Bandages
type: gear
icon: bandage-roll
system:
  description: <p>Ten feet of clean gauze. Binding a dying character’s wounds stops the bleeding.</p>
  kind: general
  cost: 5
  weight: 0.25
  consumed: true
  actions:
    - name: Bind wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [dying] }
