name: Horseman’s Pick
type: weapon
icon: war-pick
system:
  description: <p>A rider’s steel beak; +1 to hit anyone in plate.</p>
  cost: 250
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
  properties: [versusPlate, saddle, hafted]
