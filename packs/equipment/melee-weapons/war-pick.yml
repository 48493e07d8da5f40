name: War Pick
type: weapon
icon: war-pick
system:
  description: <p>A long steel beak, for one hand or two; +1 to hit anyone in plate.</p>
  cost: 500
  weight: 5
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [versusPlate, hafted]
