name: Wooden Holy Symbol
type: gear
icon: holy-symbol
system:
  description: <p>A whittled emblem; turning undead needs a holy symbol.</p>
  kind: religious
  cost: 25
  weight: 0.5
