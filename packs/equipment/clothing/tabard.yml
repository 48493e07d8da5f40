name: Tabard
type: gear
icon: cape-armor
system:
  description: <p>A sleeveless surcoat that shows whom its wearer serves.</p>
  kind: clothing
  cost: 50
  weight: 0.25
