name: Soft Pouch
type: gear
icon: pouch-with-beads
system:
  description: <p>A drawstring purse of 6–9 cubic inches.</p>
  kind: container
  cost: 7
