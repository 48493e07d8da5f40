name: Silver Holy Symbol
type: gear
icon: holy-symbol
system:
  description: <p>A temple-made emblem; turning undead needs a holy symbol.</p>
  kind: religious
  cost: 1250
  weight: 0.5
