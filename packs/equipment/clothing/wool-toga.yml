name: Wool Toga
type: gear
icon: roman-toga
system:
  description: <p>One long cloth, draped about the body.</p>
  kind: clothing
  cost: 5
  weight: 1
