name: Beeswax
type: gear
icon: honeycomb
system:
  description: <p>A one-pound block for seals, moulds and earplugs.</p>
  kind: general
  cost: 3
  weight: 1
