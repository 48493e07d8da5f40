name: Heavy Bolts
type: gear
icon: spotted-arrowhead
system:
  description: <p>Thick quarrels for a heavy crossbow, sold in tens.</p>
  kind: ammunition
  cost: 250
  bundle: 10
  quantity: 10
  weight: 0.2
  fits: [heavyBolt]
