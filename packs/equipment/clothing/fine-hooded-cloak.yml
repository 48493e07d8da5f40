name: Fine Hooded Cloak
type: gear
icon: wing-cloak
system:
  description: <p>A rich traveller’s mantle of silk, fur or soft hide.</p>
  kind: clothing
  cost: 2500
  weight: 2
