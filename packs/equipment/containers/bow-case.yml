name: Bow Case
type: gear
icon: duffel-bag
system:
  description: <p>Oiled leather that keeps the wet from a bow and its string.</p>
  kind: container
  cost: 500
  weight: 1
