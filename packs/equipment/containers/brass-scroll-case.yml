name: Brass Scroll Case
type: gear
icon: tied-scroll
system:
  description: <p>A capped metal tube that saves a map or scroll from crushing.</p>
  kind: container
  cost: 250
  weight: 0.5
