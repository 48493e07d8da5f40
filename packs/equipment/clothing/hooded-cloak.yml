name: Hooded Cloak
type: gear
icon: cloak
system:
  description: <p>Plain cloth that keeps off sleet and stares.</p>
  kind: clothing
  cost: 40
  weight: 2
