name: Fur Gloves
type: gear
icon: winter-gloves
system:
  description: <p>They keep the frost from the fingers.</p>
  kind: clothing
  cost: 1000
  weight: 0.25
