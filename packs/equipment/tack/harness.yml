name: Harness
type: gear
icon: belt-buckles
system:
  description: <p>Hitches one beast to a cart or sled.</p>
  kind: tack
  cost: 25
