name: Pry Bar
type: gear
icon: crowbar
system:
  description: <p>Sixteen inches of iron; the referee may allow +1 in 6 to force a door.</p>
  kind: general
  cost: 50
  weight: 3
