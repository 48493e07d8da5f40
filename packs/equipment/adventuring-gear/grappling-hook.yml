name: Grappling Hook
type: gear
icon: grapple
system:
  description: <p>Iron claws to cast over a parapet; rope is extra.</p>
  kind: general
  cost: 750
  weight: 3
