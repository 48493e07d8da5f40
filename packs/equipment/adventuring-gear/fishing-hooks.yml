name: Fishing Hooks
type: gear
icon: fishing-hook
system:
  description: <p>Small barbs, sold by the dozen.</p>
  kind: general
  cost: 25
  bundle: 12
  quantity: 12
