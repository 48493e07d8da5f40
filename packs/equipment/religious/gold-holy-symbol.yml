name: Gold Holy Symbol
type: gear
icon: holy-symbol
system:
  description: <p>A high priest’s emblem; turning undead needs a holy symbol.</p>
  kind: religious
  cost: 3750
  weight: 0.5
