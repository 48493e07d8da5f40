name: Riding Horse
type: gear
icon: horse-head
system:
  description: <p>Fast on the road, and apt to bolt from a fight.</p>
  kind: animal
  cost: 3750
