name: Footman’s Flail
type: weapon
icon: flail
system:
  description: <p>A thresher’s tool remade for war, for one hand or two; the target’s shield counts for nothing.</p>
  cost: 500
  weight: 5
  kind: melee
  wc: 3
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [ignoresShield, hafted, flail]
