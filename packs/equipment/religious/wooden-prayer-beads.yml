name: Wooden Prayer Beads
type: gear
icon: prayer-beads
system:
  description: <p>A pilgrim’s string for counting devotions.</p>
  kind: religious
  cost: 1
