name: Falcata
type: weapon
icon: bowie-knife
system:
  description: <p>A short blade that droops towards the point and chops like an axe.</p>
  cost: 750
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
