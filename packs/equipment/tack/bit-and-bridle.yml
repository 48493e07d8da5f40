name: Bit and Bridle
type: gear
icon: horse-head
system:
  description: <p>Headgear and reins for one mount.</p>
  kind: tack
  cost: 75
