name: Silver Mask
type: gear
icon: iron-mask
system:
  description: <p>A cold, shining face for solemn rites.</p>
  kind: religious
  cost: 3750
  weight: 1
