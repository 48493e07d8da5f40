name: Battle Axe
type: weapon
icon: battle-axe
system:
  description: <p>A broad war axe that bites deeper with both hands on the haft.</p>
  cost: 500
  weight: 5
  kind: melee
  wc: 2
  damage: 1d8
  damageTwoHanded: 1d10
  properties: [hafted, axe]
