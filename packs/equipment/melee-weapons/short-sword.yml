name: Short Sword
type: weapon
icon: gladius
system:
  description: <p>A straight stabbing blade for the press of a shield wall.</p>
  cost: 500
  weight: 3
  kind: melee
  wc: 1
  damage: 1d6
