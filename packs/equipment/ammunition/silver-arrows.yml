name: Silver Arrows
type: gear
icon: broadhead-arrow
system:
  description: <p>Silver-headed shafts for things that iron will not hurt, sold in pairs.</p>
  kind: ammunition
  cost: 1000
  bundle: 2
  quantity: 2
  weight: 0.125
  fits: [arrow]
  silver: true
