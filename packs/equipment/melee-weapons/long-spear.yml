name: Long Spear
type: weapon
icon: spear-hook
system:
  description: <p>A spear that reaches past the front rank; doubles its dice when set against a charge.</p>
  cost: 250
  weight: 7
  kind: melee
  wc: 5
  damage: 1d6
  damageTwoHanded: 1d8
  properties: [setSpear, saddle]
