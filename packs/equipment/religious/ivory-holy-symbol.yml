name: Ivory Holy Symbol
type: gear
icon: holy-symbol
system:
  description: <p>An emblem cut from yellowed tusk; turning undead needs a holy symbol.</p>
  kind: religious
  cost: 3000
  weight: 0.5
