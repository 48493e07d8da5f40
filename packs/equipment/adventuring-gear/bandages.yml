name: Bandages
type: gear
icon: bandage-roll
system:
  description: <p>Ten feet of clean gauze.</p>
  kind: general
  cost: 5
  weight: 0.25
