name: Body Paint
type: gear
icon: paint-bucket
system:
  description: <p>A crock of woad, ochre or the like.</p>
  kind: religious
  cost: 50
  weight: 3
