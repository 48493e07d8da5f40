name: Cloth Hat
type: gear
icon: robin-hood-hat
system:
  description: <p>A simple cap or brimmed hat.</p>
  kind: clothing
  cost: 5
  weight: 0.25
