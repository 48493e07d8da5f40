name: Pike
type: weapon
icon: pikeman
system:
  description: <p>A two-handed spear of 15 feet or more, made for massed ranks; doubles its dice when set against a charge.</p>
  cost: 350
  weight: 12
  kind: melee
  wc: 6
  damage: 1d8
  properties: [twoHanded, setSpear]
