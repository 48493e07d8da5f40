name: Leather Scroll Case
type: gear
icon: tied-scroll
system:
  description: <p>A stitched tube for a rolled map or scroll.</p>
  kind: container
  cost: 100
  weight: 0.5
