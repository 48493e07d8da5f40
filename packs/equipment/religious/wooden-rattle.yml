name: Wooden Rattle
type: gear
icon: maracas
system:
  description: <p>Shaken to call spirits or to scare them off.</p>
  kind: religious
  cost: 50
  weight: 0.25
