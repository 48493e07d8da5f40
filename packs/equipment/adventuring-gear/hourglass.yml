name: Hourglass
type: gear
icon: hourglass
system:
  description: <p>Sand in a brass frame, for keeping time underground.</p>
  kind: general
  cost: 1250
  weight: 1
