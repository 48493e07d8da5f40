name: Dagger Sheath
type: gear
icon: cloak-dagger
system:
  description: <p>Holds a knife at belt or boot.</p>
  kind: container
  cost: 15
  weight: 0.25
