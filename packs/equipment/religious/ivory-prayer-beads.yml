name: Ivory Prayer Beads
type: gear
icon: prayer-beads
system:
  description: <p>A string of yellowed tusk for counting devotions.</p>
  kind: religious
  cost: 250
