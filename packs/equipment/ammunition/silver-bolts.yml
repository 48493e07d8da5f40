name: Silver Bolts
type: gear
icon: arrowhead
system:
  description: <p>Silver-headed quarrels for any crossbow, sold in pairs.</p>
  kind: ammunition
  cost: 1000
  bundle: 2
  quantity: 2
  weight: 0.125
  fits: [lightBolt, heavyBolt]
  silver: true
