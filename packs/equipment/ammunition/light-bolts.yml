name: Light Bolts
type: gear
icon: striking-arrows
system:
  description: <p>Slim quarrels for a light or repeating crossbow, sold in twenties.</p>
  kind: ammunition
  cost: 250
  bundle: 20
  quantity: 20
  weight: 0.1
  fits: [lightBolt]
