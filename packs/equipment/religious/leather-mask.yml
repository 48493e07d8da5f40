name: Leather Mask
type: gear
icon: domino-mask
system:
  description: <p>Dyed and moulded, for rite or revel.</p>
  kind: religious
  cost: 500
  weight: 0.25
