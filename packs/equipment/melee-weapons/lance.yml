name: Lance
type: weapon
icon: mounted-knight
system:
  description: <p>Doubles its dice in a mounted charge or set against one; deals 1d10 from a heavy warhorse, and takes
    both hands on foot.</p>
  cost: 750
  weight: 8
  kind: melee
  wc: 5
  damage: 1d8
  properties: [setSpear, couched, lance, saddle]
