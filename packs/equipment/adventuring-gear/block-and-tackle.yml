name: Block and Tackle
type: gear
icon: pulley-hook
system:
  description: <p>Paired pulleys for hoisting what no back could lift.</p>
  kind: general
  cost: 250
  weight: 5
